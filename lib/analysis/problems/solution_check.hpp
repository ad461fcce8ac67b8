#pragma once

#include <map>
#include <vector>

#include "analysis/mate/mate_solver.hpp"
#include "analysis/problems/problem_check.hpp"
#include "analysis/problems/problem_search.hpp"

namespace kifu::shogi {

/// A defect of a solution, with the moves that show it.
struct Slip {
  DefectKind kind;
  /// At which of the solution's moves, from 0.
  std::size_t index;
  /// From the position before that move. At first it has only the move that differs.
  std::vector<Move> line;
};

/// Checks one line of checks and defences, which ends with a check, against all the other moves.
class SolutionCheck {
 public:
  SolutionCheck(ProblemSearch& search, NodeBudget& budget, const Position& start, Color attacker,
                std::vector<Move> moves);

  /// Asks every question, first with few nodes, so that a hard one cannot hide what an easy one would show.
  void find_faults();
  /// These only add to what is known, so they get few nodes.
  void find_flaws();
  void complete_lines();
  std::optional<int> length();

  const std::vector<Position>& positions() const { return positions_; }
  const std::vector<Move>& moves() const { return moves_; }
  /// In the order of the moves.
  const std::vector<Slip>& slips() const { return slips_; }
  /// Without its end, a solution cannot be told from a cook.
  bool is_unfinished() const { return !ends_in_mate_ && has(DefectKind::longer_defence); }
  /// The first move at which a question is open.
  std::optional<std::size_t> open_at() const { return open_at_; }

 private:
  bool is_attack(std::size_t index) const { return positions_[index].to_move() == attacker_; }
  int moves_from(std::size_t index) const { return static_cast<int>(moves_.size() - index); }
  bool has(DefectKind kind) const;
  Answer noted(Answer answer, std::size_t index);
  std::vector<Move> other_moves(std::size_t index) const;
  Answer mates_after(std::size_t index, Move check);

  void check_defences();
  void check_attack(std::size_t index);
  void judge_other_mate(std::size_t index, Move other);
  const MateAnswer& mate_apart_from_solution(std::size_t index, Move other);
  bool can_keep_a_piece(const Position& position, int moves);
  std::vector<Move> mating_line(const Position& position);

  ProblemSearch& search_;
  NodeBudget& budget_;
  Color attacker_;
  std::vector<Move> moves_;
  std::vector<Position> positions_;
  std::vector<mate::MateBoard> boards_;
  bool ends_in_mate_;
  std::uint64_t allowance_ = 0;
  std::vector<Slip> slips_;
  std::optional<std::size_t> open_at_;
  /// For the searches that must avoid the solution's boards, whose results hold nowhere else.
  MateSolver solver_{mate::ProofTable::usual_capacity / 2};
  /// By the key of the position after the other check.
  std::map<std::uint64_t, MateAnswer> mates_apart_;
};

}  // namespace kifu::shogi
