#pragma once

#include <functional>
#include <vector>

#include "record/history.hpp"
#include "shogi/game.hpp"
#include "shogi/legality.hpp"

namespace kifu::shogi {

/// The first illegal move of a line.
struct Violation {
  Fault fault;
  NodeId node;
  int move_number;
  int variation;
  const Position& before;
  Move move;
  /// The side at fault. In a perpetual check, that need not be the one that moved.
  Color culprit;
  /// For a perpetual check, the move after which the position first stood.
  int first_occurrence = 0;
};

/// The last legal position of the main line.
struct LineEnd {
  Position position;
  NodeId last_move = root_node;
  int moves = 0;
  /// How often the position has stood, and whether any of the line has stood four times.
  int occurrence = 1;
  bool has_repeated = false;
  /// No illegal move follows.
  bool is_legal = true;
};

/// Plays every line of a game once, resolving and judging each move. Keeps its memory from game to game.
class Replay {
 public:
  using Listener = std::function<void(const Violation&)>;

  /// The start position must be legal. Each line stops at its first violation.
  void run(const Game& game, const Listener& listener);
  /// Forgets the last run, for a game whose moves cannot be judged.
  void skip(const Game& game) { moves_.assign(game.tree.size(), {}); }

  /// The move of a node that was reached and is legal; otherwise one with no destination.
  Move move_at(NodeId node) const { return moves_[node]; }
  const LineEnd& main_line() const { return main_line_; }
  /// The legal moves that follow a stop.
  const std::vector<NodeId>& moves_after_stops() const { return moves_after_stops_; }
  /// Those that follow the first fourfold repetition of their line, with their numbers.
  const std::vector<std::pair<NodeId, int>>& moves_after_repetitions() const { return moves_after_repetitions_; }

 private:
  class Visitor;

  std::vector<Move> moves_;
  History history_;
  LineEnd main_line_;
  std::vector<NodeId> moves_after_stops_;
  std::vector<std::pair<NodeId, int>> moves_after_repetitions_;
};

}  // namespace kifu::shogi
