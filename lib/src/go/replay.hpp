#pragma once

#include <functional>
#include <vector>

#include "go/game.hpp"
#include "record/history.hpp"

namespace kifu::go {

/// The first illegal move, or setup stone off the board, of a line.
struct Violation {
  Fault fault;
  NodeId node;
  int move_number;
  int variation;
  const Board& before;
  /// Null when the node's move is at fault.
  const Setup* setup = nullptr;
};

/// A move that brings back the position after an earlier one, where the rule set forbids that.
struct Repeat {
  NodeId node;
  int earlier_move;
};

/// A stone that the setup of a node leaves without a liberty.
struct Smothered {
  NodeId node;
  Span span;
  Point stone;
};

/// Plays every line of a game once, and notes what is legal but odd. Keeps its memory from game to game.
class Replay {
 public:
  using Listener = std::function<void(const Violation&)>;

  /// Each line stops at its first violation.
  void run(const Game& game, const Listener& listener);

  const std::vector<Repeat>& repeats() const { return repeats_; }
  const std::vector<Smothered>& smothered() const { return smothered_; }
  /// Legal moves of the main line by the side that has just moved, with no setup between.
  const std::vector<NodeId>& double_moves() const { return double_moves_; }
  bool is_main_line_legal() const { return is_main_line_legal_; }
  bool has_variations() const { return has_variations_; }

  /// The board before the first move of the main line.
  const Board& start_of(const Game& game);
  /// The last legal position of the main line.
  const Board& final_of(const Game& game);
  /// The board after the setup of a node that was reached, and before its move.
  const Board& board_before(const Game& game, NodeId node);

 private:
  class Visitor;

  Board board_;
  History history_;
  std::vector<Repeat> repeats_;
  std::vector<Smothered> smothered_;
  std::vector<NodeId> double_moves_;
  bool is_main_line_legal_ = true;
  bool has_variations_ = false;
  bool holds_final_ = false;
};

}  // namespace kifu::go
