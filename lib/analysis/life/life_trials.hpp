#pragma once

#include <optional>
#include <vector>

#include "analysis/life/frame.hpp"
#include "analysis/life/life_search.hpp"
#include "record/go_game.hpp"

namespace kifu::go::life {

/// A result that holds against this many ko threats counts as unconditional.
inline constexpr int many_threats = 2;

/// One search to make.
struct Trial {
  std::size_t frame = 0;
  /// Those of the side to move or, if negative, of the other.
  int threats = 0;
  std::optional<Point> target;
  bool needs_two_eyes = false;
  /// The only first move to try.
  std::optional<Point> first;
  /// First moves not to try.
  Points banned = 0;
};

struct Attempt {
  enum class Result : std::uint8_t { win, loss, open } result = Result::open;
  Trial trial;
  std::uint64_t nodes = 0;
  std::vector<Move> line;
  /// The win needs a seki or a repetition.
  bool rests_on_waiting = false;

  bool is_win() const { return result == Result::win; }
  bool is_loss() const { return result == Result::loss; }
  bool is_open() const { return result == Result::open; }
  std::optional<Point> move() const {
    return line[0].action == Action::play ? std::optional{line[0].point} : std::nullopt;
  }
};

/// Searches one problem in its frames. Trials in a row that differ only in threats or first moves share their work.
class Trials {
 public:
  Trials(LifeSearch& search, const std::vector<Framed>& frames, Color to_move, NodeBudget& budget)
      : search_{search}, frames_{frames}, to_move_{to_move}, budget_{budget} {}

  Attempt run(const Trial& trial, std::uint64_t most_nodes);

 private:
  LifeSearch& search_;
  const std::vector<Framed>& frames_;
  Color to_move_;
  NodeBudget& budget_;
  std::optional<Fight> fight_;
  Trial latest_;
};

}  // namespace kifu::go::life
