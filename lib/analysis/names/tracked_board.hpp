#pragma once

#include <vector>

#include "analysis/names/stone_lines.hpp"
#include "board/go/chain_board.hpp"

namespace kifu::go {

/// A board, with its chains and lines kept for quick questions. Those two lag behind the board until `catch_up`, so a
/// move can be read out on the board while they still show what stood before it.
class TrackedBoard {
 public:
  explicit TrackedBoard(Size size = {}) { reset(size); }
  void reset(Size size);

  Board& board() { return board_; }
  const ChainBoard& chains() const { return chains_; }
  const StoneLines& lines() const { return lines_; }

  /// Takes in what has changed on the board since the checkpoint.
  void catch_up(const Board::Checkpoint& before);
  /// The same, and quicker, where all that has changed is one move.
  void catch_up_with(Color color, Point point, const Board::Checkpoint& before) {
    if (board_.captured_since(before) != 0) return catch_up(before);
    chains_.put(stone_of(color), chains_.cell_of(point));
    lines_.toggle(point, color);
  }
  struct Mark {
    Board::Checkpoint board;
    std::size_t chains;
  };

  /// For a position that has caught up.
  Mark mark() { return {board_.checkpoint(), chains_.mark()}; }
  void rewind(const Mark& mark);

 private:
  void lift(Point point);
  void copy_from_board(Point point);

  Board board_;
  ChainBoard chains_;
  StoneLines lines_;
  /// Vacant in the chains and lines, but perhaps not on the board.
  std::vector<Point> lifted_;
};

}  // namespace kifu::go
