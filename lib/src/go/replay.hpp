#pragma once

#include <functional>

#include "go/game.hpp"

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

/// Plays every line of a game once. Keeps its memory from game to game.
class Replay {
 public:
  using Listener = std::function<void(const Violation&)>;

  /// Each line stops at its first violation.
  void run(const Game& game, const Listener& listener);

  /// The board before the first move of the main line.
  const Board& start_of(const Game& game) { return main_line(game, false); }
  /// The last legal position of the main line.
  const Board& final_of(const Game& game) { return main_line(game, true); }

 private:
  class Visitor;

  const Board& main_line(const Game& game, bool with_moves);

  Board board_;
};

}  // namespace kifu::go
