#pragma once

#include <cstdint>
#include <vector>

#include "record/record.hpp"

/// Where the problems of a Go record start, and which of their lines it calls right or wrong.
namespace kifu::go {

/// Each node that sets up a position before any move, and is the last in its line to do so. In the order of the lines.
std::vector<NodeId> problem_starts(const Game& game);

/// The side that `PL` names, else the first to move, else Black.
Color solver_at(const Game& game, NodeId start);

enum class AnswerMark : std::uint8_t { none, right, wrong };

/// What a comment or the name of a node says of its line.
AnswerMark mark_in(std::string_view value);

class AnswerMarks {
 public:
  explicit AnswerMarks(const Record& record);

  /// The solver's moves in the lines that are called right, first moves first.
  std::vector<NodeId> right_moves(NodeId start, Color solver) const;
  /// The first moves that are called wrong, or that only wrong lines follow.
  std::vector<NodeId> wrong_first_moves(NodeId start, Color solver) const;
  /// The first moves of the right lines, or else that of the main line.
  std::vector<Point> first_moves_of_solution(NodeId start, Color solver) const;

 private:
  AnswerMark mark_at(NodeId node, Color solver) const;
  /// The node and all below it, parents first. A later setup starts something else.
  std::vector<NodeId> nodes_from(NodeId first) const;
  std::vector<NodeId> first_moves(NodeId start, Color solver) const;
  std::vector<NodeId> right_moves_from(NodeId first, Color solver) const;

  const Tree<Step>& tree_;
  /// Words judge the line, and `TE`, `BM` and `WV` only the move of their own node.
  std::vector<AnswerMark> of_lines_;
  std::vector<AnswerMark> of_moves_;
  /// The record marks wrong lines with `WV`, and so means that the others are right if they end with the solver's move.
  bool marks_only_wrong_lines_ = false;
};

}  // namespace kifu::go
