#pragma once

#include <array>
#include <cstdint>

#include "base/wide_bits.hpp"
#include "board/shogi/geometry.hpp"

/// Sets of squares, and what each piece attacks.
namespace kifu::shogi::mate {

/// A square as a number from 0 to 80: file by file, each from the top.
using Cell = std::uint8_t;
inline constexpr Cell no_cell = 81;

/// One bit for each cell.
using Bitboard = WideBits;

constexpr Cell cell_of(Square square) { return static_cast<Cell>(square.file() * 9 + square.rank() - 10); }
constexpr Square square_of(Cell cell) { return Square::at(cell / 9 + 1, cell % 9 + 1); }

struct Tables {
  constexpr Tables() {
    for (Cell cell = 0; cell < no_cell; ++cell) {
      const Square square = square_of(cell);
      bits[cell] = Bitboard{1} << cell;
      files[cell / 9U] |= bits[cell];
      for (const Color side : both_colors) {
        for (int depth = square.rank_for(side); depth <= 3; ++depth)
          last_ranks[index_of(side)][static_cast<std::size_t>(depth)] |= bits[cell];
      }
      for (std::size_t direction = 0; direction < geometry::directions.size(); ++direction)
        add_direction(cell, direction);
      for (Cell other = 0; other < no_cell; ++other) {
        const auto is_near = [](int one, int another) { return one - another <= 2 && another - one <= 2; };
        if (is_near(cell / 9, other / 9) && is_near(cell % 9, other % 9)) within_two[cell] |= Bitboard{1} << other;
      }
    }
  }

  constexpr void add_direction(Cell cell, std::size_t direction) {
    const auto next = [direction](Square from) {
      return Square::at(from.file() + geometry::directions[direction].file,
                        from.rank() + geometry::directions[direction].rank);
    };
    const Square first = next(square_of(cell));
    if (!first) return;
    for (const Color side : both_colors) {
      for (std::size_t kind = 1; kind < kind_count; ++kind) {
        if ((geometry::ways_of({side, static_cast<Kind>(kind)}) & geometry::step_bit(direction)) != 0)
          steps[index_of(side)][kind][cell] |= Bitboard{1} << cell_of(first);
      }
    }
    for (Square square = first; square && direction < geometry::ray_count; square = next(square)) {
      rays[cell][direction] |= Bitboard{1} << cell_of(square);
      (direction == 1 || direction == 2 || direction > 5 ? diagonals : lines)[cell] |= Bitboard{1} << cell_of(square);
      ray_numbers[cell][cell_of(square)] = static_cast<std::uint8_t>(direction + 1);
    }
  }

  /// Empty for `no_cell`.
  std::array<Bitboard, 82> bits{};
  std::array<Bitboard, 9> files{};
  /// By side, its last one, two or three ranks.
  std::array<std::array<Bitboard, 4>, 2> last_ranks{};
  /// By side, kind and cell, where a single step leads.
  std::array<std::array<std::array<Bitboard, 81>, kind_count>, 2> steps{};
  /// In the order of `geometry::directions`, and those of a bishop and a rook together.
  std::array<std::array<Bitboard, geometry::ray_count>, 81> rays{};
  std::array<Bitboard, 81> diagonals{};
  std::array<Bitboard, 81> lines{};
  /// Two king's moves away, or nearer.
  std::array<Bitboard, 81> within_two{};
  /// From 1, the ray of one cell on which another lies; 0 for none.
  std::array<std::array<std::uint8_t, 81>, 81> ray_numbers{};
};

extern const Tables tables;

inline Bitboard bit_of(Cell cell) { return tables.bits[cell]; }
inline Bitboard steps_of(Color side, Kind kind, Cell cell) {
  return tables.steps[index_of(side)][index_of(kind)][cell];
}
inline Bitboard neighbours_of(Cell cell) { return steps_of(Color::black, Kind::king, cell); }
inline Bitboard promotion_zone(Color side) { return tables.last_ranks[index_of(side)][3]; }
/// Where a piece could never move again.
inline Bitboard dead_ends(Color side, Kind kind) {
  if (kind > Kind::knight) return 0;
  return tables.last_ranks[index_of(side)][kind == Kind::knight ? 2 : 1];
}

/// All of the ray from one cell through another; empty if they share no line.
inline Bitboard ray_through(Cell from, Cell to) {
  const std::size_t number = tables.ray_numbers[from][to];
  return number == 0 ? 0 : tables.rays[from][number - 1];
}
inline Bitboard cells_between(Cell one, Cell other) { return ray_through(one, other) & ray_through(other, one); }

/// Up to and with the first piece.
template <std::size_t Direction>
Bitboard slide(Cell from, Bitboard occupied) {
  const Bitboard ray = tables.rays[from][Direction];
  const Bitboard blockers = ray & occupied;
  if constexpr (geometry::directions[Direction].step() > 0) return ray & (blockers ^ (blockers - 1));
  return ray ^ tables.rays[last_of(blockers | 1U)][Direction];
}

inline Bitboard lance_attacks(Color side, Cell from, Bitboard occupied) {
  return side == Color::black ? slide<0>(from, occupied) : slide<5>(from, occupied);
}
inline Bitboard bishop_attacks(Cell from, Bitboard occupied) {
  return slide<1>(from, occupied) | slide<2>(from, occupied) | slide<6>(from, occupied) | slide<7>(from, occupied);
}
inline Bitboard rook_attacks(Cell from, Bitboard occupied) {
  return slide<0>(from, occupied) | slide<3>(from, occupied) | slide<4>(from, occupied) | slide<5>(from, occupied);
}

inline Bitboard attacks_of(Color side, Kind kind, Cell from, Bitboard occupied) {
  const Bitboard steps = steps_of(side, kind, from);
  switch (unpromoted(kind)) {
    case Kind::bishop: return steps | bishop_attacks(from, occupied);
    case Kind::rook: return steps | rook_attacks(from, occupied);
    default: return kind == Kind::lance ? lance_attacks(side, from, occupied) : steps;
  }
}

}  // namespace kifu::shogi::mate
