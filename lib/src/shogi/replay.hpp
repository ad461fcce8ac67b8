#pragma once

#include <functional>
#include <vector>

#include "shogi/game.hpp"
#include "shogi/legality.hpp"
#include "shogi/repetition.hpp"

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
  /// The last legal position of the main line.
  const Position& final_position() const { return final_; }

 private:
  class Visitor;

  std::vector<Move> moves_;
  History history_;
  Position final_;
};

}  // namespace kifu::shogi
