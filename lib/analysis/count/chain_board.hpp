#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "board/go/board.hpp"

namespace kifu::go {

/// A point of a `ChainBoard`, or of the edge around it.
using Cell = std::size_t;
inline constexpr Cell no_cell = 0;

/// A few cells, each once.
struct Cells {
  std::array<Cell, 16> items;
  std::size_t count = 0;

  const Cell* begin() const { return items.data(); }
  const Cell* end() const { return items.data() + count; }
  void add(Cell cell) {
    if (count < items.size() && std::ranges::find(*this, cell) == end()) items[count++] = cell;
  }
};

/// A board for playouts and reading. It keeps its chains, so it knows at once which are in atari. A move is taken back
/// by keeping a copy. It forbids all suicide.
class ChainBoard {
 public:
  ChainBoard() = default;
  explicit ChainBoard(const Board& board);

  Size size() const { return size_; }
  std::size_t cell_count() const { return cells_.size(); }
  Cell cell_of(Point point) const { return (point.y + 1U) * stride_ + point.x + 1U; }
  Point point_of(Cell cell) const {
    return {static_cast<std::uint8_t>(cell % stride_ - 1), static_cast<std::uint8_t>(cell / stride_ - 1)};
  }
  std::array<Cell, 4> neighbours(Cell cell) const { return {cell - stride_, cell - 1, cell + 1, cell + stride_}; }
  std::array<Cell, 4> diagonals(Cell cell) const {
    return {cell - stride_ - 1, cell - stride_ + 1, cell + stride_ - 1, cell + stride_ + 1};
  }

  Stone at(Cell cell) const { return cells_[cell].stone; }
  bool is_vacant(Cell cell) const { return at(cell) == Stone::none; }
  bool has_stone(Cell cell) const { return at(cell) == Stone::black || at(cell) == Stone::white; }
  /// One stone that stands for the chain on a cell.
  Cell chain_of(Cell cell) const { return cells_[cell].chain; }
  int chain_size(Cell cell) const { return chains_[chain_of(cell)].stones; }
  bool is_in_atari(Cell cell) const { return chains_[chain_of(cell)].has_one_liberty(); }
  Cell last_liberty(Cell cell) const { return chains_[chain_of(cell)].sum / chains_[chain_of(cell)].count; }
  template <typename Visit>
  void for_each_stone(Cell cell, Visit visit) const {
    Cell stone = cell;
    do {
      visit(stone);
      stone = cells_[stone].next;
    } while (stone != cell);
  }

  /// It may stop once it has more than `most`.
  Cells liberties(Cell cell, std::size_t most) const;

  /// For a vacant cell.
  bool is_legal(Color color, Cell cell) const;
  /// Whether a stone there would capture nothing and leave its chain with one liberty.
  bool is_self_atari(Color color, Cell cell) const;
  /// Whether the vacant cell has only that side's stones beside it, and too few others at its corners to be false.
  bool is_eye(Color color, Cell cell) const;

  /// Plays a legal move, and appends the cells that it clears.
  void play(Color color, Cell cell, std::vector<Cell>* cleared = nullptr);
  void pass() { ko_ = no_cell; }

 private:
  struct Place {
    Stone stone = Stone::edge;
    std::uint16_t chain = 0;
    /// The stones of a chain form a ring.
    std::uint16_t next = 0;
  };

  /// Each liberty counts once for every stone that it touches. They are all one cell if their variance is 0.
  struct Chain {
    std::uint16_t stones = 0;
    std::uint16_t count = 0;
    std::uint32_t sum = 0;
    std::uint64_t sum_of_squares = 0;

    void add(Cell liberty);
    void remove(Cell liberty);
    void join(const Chain& other);
    bool has_one_liberty() const { return count * sum_of_squares == std::uint64_t{sum} * sum; }
  };

  void put(Stone stone, Cell cell);
  void remove_chain(Cell cell, std::vector<Cell>* cleared);

  Size size_;
  std::size_t stride_ = 0;
  std::vector<Place> cells_;
  std::vector<Chain> chains_;
  Cell ko_ = no_cell;
  Color ko_color_ = Color::black;
};

}  // namespace kifu::go
