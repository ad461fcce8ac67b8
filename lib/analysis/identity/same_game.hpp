#pragma once

#include <optional>
#include <vector>

#include "analysis/identity/game_trace.hpp"

/// The one definition of "the same game", which docs/collections.md states. The moves of two records must be close
/// enough, and their particulars must not tell them apart.
namespace kifu {

/// How many moves must be changed, added or removed to make the shorter game the start of the longer. Nothing if they
/// are not the same game.
std::optional<int> distance_as_copies(const GameTrace& one, const GameTrace& other);
/// The most that `distance_as_copies` can give, by the length of the shorter game.
int most_edits(GameKind game, std::size_t moves);
/// A copy with fewer moves than this must have no other fault.
constexpr bool keeps_most_moves(std::size_t shorter, std::size_t longer) { return (shorter + 2) * 5 >= longer * 3; }
/// Whether it is so short that other players may have played the same moves.
bool may_be_opening(const GameTrace& trace);

/// What the records of one game have said about it. A record must fit all of that, so one without headers never joins
/// two games.
class KnownGame {
 public:
  explicit KnownGame(Particulars first) : whole_{std::move(first)} {}

  /// For a record with the moves of this game. The more it agrees, the higher; nothing if it is another game.
  std::optional<int> agreement(const Particulars& record, bool is_short) const;
  void add(const Particulars& record);
  /// The first value of each kind, or the most exact.
  const Particulars& whole() const { return whole_; }

 private:
  Particulars whole_;
  /// Of the records that say anything else than `whole_`.
  std::vector<Particulars> others_;
};

}  // namespace kifu
