#pragma once

#include <array>
#include <optional>

#include "analysis/life/benson.hpp"
#include "analysis/life/eye_room.hpp"

/// The rules of a fight for the life of one group.
namespace kifu::go::life {

/// What the chains of a position allow.
struct Tactics {
  /// By role: the stones of chains with one liberty, those liberties, and the liberties of chains with two and more.
  std::array<Points, 2> in_atari{};
  std::array<Points, 2> last_liberties{};
  std::array<Points, 2> two_liberties{};
  std::array<Points, 2> many_liberties{};
  Points vacant = 0;
  /// For the side to move.
  Points legal = 0;
};

/// A fight that is over. The result holds whatever stands outside the zone.
struct Decision {
  Role winner;
  Points zone;
};

class Fight {
 public:
  /// The defender lives with the stone on `target`, or for `no_spot` with any of its stones.
  Fight(const Window& window, Points outskirts, Spot target, bool needs_two_eyes)
      : window_{window}, outskirts_{outskirts}, target_{target}, needs_two_eyes_{needs_two_eyes} {}

  const Window& window() const { return window_; }
  Tactics tactics_of(const Situation& situation) const;
  /// The legal moves that are worth trying.
  Points moves_of(const Situation& situation, const Tactics& tactics, const EyeRoom& room) const;
  /// For a legal move, or `no_spot` for a pass.
  Situation after(const Situation& situation, const Tactics& tactics, Spot move) const;

  EyeRoom eye_room_of(const Situation& situation) const {
    return life::eye_room_of(window_, situation, outskirts_, window_.only(target_));
  }
  std::optional<Decision> decide(const Situation& situation, const EyeRoom& room);

  /// The zone of a win before the winner's move, given the zone after it.
  Points zone_before_win(const Situation& situation, const Tactics& tactics, Spot move, Points zone) const;
  /// Widens a zone until no stone of the loser's outside it could change what can happen inside.
  Points closed_zone(const Situation& situation, Role loser, Points illegal, Points zone) const;

 private:
  Points captured_by(const Situation& situation, const Tactics& tactics, Spot move) const;

  Window window_;
  Points outskirts_;
  Spot target_;
  /// Otherwise a seki is life too.
  bool needs_two_eyes_;
  BensonTest<Window> benson_;
};

}  // namespace kifu::go::life
