#pragma once

#include <optional>
#include <vector>

#include "analysis/life/life_trials.hpp"
#include "analysis/problems/problem_check.hpp"

namespace kifu::go {

/// What the search makes of a record's word on a move.
struct Ruling {
  /// Set if the record is contradicted: the moves that show it, from the judged move on.
  std::optional<std::vector<Move>> refutation;
  /// Set if it is neither confirmed nor contradicted.
  std::optional<Unchecked> doubt;
};

/// Judges the moves of one life-and-death problem. A search sees only a frame around the group, so the record is
/// believed if any frame agrees with it. It is contradicted only by both a narrow frame after the move and a wider one
/// before it.
class MoveReferee {
 public:
  MoveReferee(life::LifeSearch& search, Color defending, NodeBudget& budget)
      : search_{search}, defending_{defending}, budget_{budget} {}

  /// Then the problem is about something else than the group's life.
  bool needs_no_move(Board& board, Color solver);
  /// A right move must at least make a ko. The board is left as it was.
  Ruling judge_right_move(Board& board, Move move);
  /// A wrong move must not work without a ko.
  Ruling judge_wrong_move(Board& board, Move move);

 private:
  /// For the side to move. A frame that is closed stands for all wider ones. Nothing if there is no such frame.
  std::optional<life::Attempt> attempt(const Board& board, Color to_move, life::Trial trial, std::uint64_t most_nodes);
  /// The trial, and the win, are those of the side that makes the move.
  std::optional<life::Attempt> attempt_after(Board& board, Move move, life::Trial trial);
  life::Trial outright_win(const Board& board, Color side) const;
  Ruling contradict(Board& board, Move move, life::Trial trial, bool is_said_to_win);

  life::LifeSearch& search_;
  Color defending_;
  NodeBudget& budget_;
};

}  // namespace kifu::go
