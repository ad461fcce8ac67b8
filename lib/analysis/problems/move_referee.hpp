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
/// believed if any frame agrees with it, and contradicted only if several disagree.
class MoveReferee {
 public:
  MoveReferee(life::LifeSearch& search, Color defending, NodeBudget& budget)
      : search_{search}, defending_{defending}, budget_{budget} {}

  /// A right move must at least make a ko. The board is left as it was.
  Ruling judge_right_move(Board& board, Move move);
  /// A wrong move must not work without a ko.
  Ruling judge_wrong_move(Board& board, Move move);

 private:
  enum class Agreement : std::uint8_t { expected, opposite, open, no_frame };
  struct Poll {
    Agreement agreement;
    std::vector<Move> line;
    bool is_closed = false;
  };

  Poll poll(const Board& board, Color to_move, life::Trial trial, bool expects_win);
  Poll poll_after(Board& board, Move move, life::Trial trial, bool expects_win);
  static Ruling ruling_without_fault(const Poll& poll);

  life::LifeSearch& search_;
  Color defending_;
  NodeBudget& budget_;
};

}  // namespace kifu::go
