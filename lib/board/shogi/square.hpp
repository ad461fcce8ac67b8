#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/color.hpp"

namespace kifu::shogi {

// The board is stored with a wall around it, so a ray needs no bounds test. Files are 17 cells apart, so the difference
// of two indices tells the direction from one square to the other.
inline constexpr int file_stride = 17;
inline constexpr std::size_t cell_count = 192;

/// A square of the board, or no square: the origin of a drop, a missing king.
class Square {
 public:
  constexpr Square() = default;

  /// No square unless both are 1 to 9.
  static constexpr Square at(int file, int rank) {
    if (file < 1 || file > 9 || rank < 1 || rank > 9) return {};
    return of_cell(file * file_stride + rank + 1);
  }

  /// The same for two characters from the ASCII row of digits.
  static Square of_digits(char file, char rank);
  /// For a cell that is known not to be a wall.
  static constexpr Square of_cell(int cell) {
    Square square;
    square.cell_ = static_cast<std::uint8_t>(cell);
    return square;
  }

  /// Stands for the destination of a pass. It lies in the wall.
  static constexpr Square of_pass() { return of_cell(1); }

  constexpr explicit operator bool() const { return cell_ != 0; }
  constexpr int cell() const { return cell_; }
  constexpr int file() const { return cell_ / file_stride; }
  constexpr int rank() const { return cell_ % file_stride - 1; }
  /// 1 on the rank farthest from that side, 9 on its own back rank.
  constexpr int rank_for(Color side) const { return side == Color::black ? rank() : 10 - rank(); }
  constexpr bool in_promotion_zone(Color side) const { return rank_for(side) <= 3; }
  /// By file, then rank.
  constexpr auto operator<=>(const Square&) const = default;

 private:
  std::uint8_t cell_ = 0;
};

inline Square Square::of_digits(char file, char rank) {
  static constexpr auto squares = [] {
    std::array<Square, 256> table{};
    for (std::size_t index = 0; index < table.size(); ++index)
      table[index] = at(static_cast<int>(index / 16), static_cast<int>(index % 16));
    return table;
  }();
  return squares[static_cast<std::uint8_t>(file * 16 + rank - '0')];
}

/// In the order of a diagram: rank by rank, each from file 9.
inline constexpr std::array<Square, 81> all_squares = [] {
  std::array<Square, 81> squares{};
  std::size_t count = 0;
  for (int rank = 1; rank <= 9; ++rank) {
    for (int file = 9; file >= 1; --file) squares[count++] = Square::at(file, rank);
  }
  return squares;
}();

}  // namespace kifu::shogi
