#pragma once

#include <array>
#include <cstdint>

#include "board/shogi/piece.hpp"
#include "board/shogi/square.hpp"

/// How pieces move on an empty board, as tables.
namespace kifu::shogi::geometry {

struct Direction {
  int file;
  int rank;
  constexpr int step() const { return file * file_stride + rank; }
};

inline constexpr std::size_t ray_count = 8;
/// The eight rays, then the knights' jumps.
inline constexpr std::array<Direction, 12> directions{
    {{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, 1}, {1, 1}, {-1, -2}, {1, -2}, {-1, 2}, {1, 2}}};

// A set of ways to move: one bit for a single step in each direction, and one for a longer slide along each ray.
constexpr std::uint32_t step_bit(std::size_t direction) { return 1U << direction; }
constexpr std::uint32_t slide_bit(std::size_t direction) { return 1U << (16 + direction); }
inline constexpr std::uint32_t any_slide = 0xFFU << 16;

constexpr bool slides(Kind kind, int sideways, int forward) {
  const bool diagonal = sideways != 0 && forward != 0;
  if (kind == Kind::lance) return sideways == 0 && forward == 1;
  if (unpromoted(kind) == Kind::bishop) return diagonal;
  return unpromoted(kind) == Kind::rook && !diagonal;
}

constexpr bool steps(Kind kind, int sideways, int forward) {
  if (forward == 2 || forward == -2) return kind == Kind::knight && forward == 2;
  switch (kind) {
    case Kind::knight: return false;
    case Kind::pawn: return sideways == 0 && forward == 1;
    case Kind::lance:
    case Kind::bishop:
    case Kind::rook: return slides(kind, sideways, forward);
    case Kind::silver: return forward == 1 || (forward == -1 && sideways != 0);
    case Kind::king:
    case Kind::horse:
    case Kind::dragon: return true;
    default: return forward >= 0 || sideways == 0;
  }
}

inline constexpr auto ways_by_piece = [] {
  std::array<std::uint32_t, Piece::code_count> ways{};
  for (const Color color : both_colors) {
    for (std::size_t index = 1; index < kind_count; ++index) {
      const auto kind = static_cast<Kind>(index);
      std::uint32_t& set = ways[Piece{color, kind}.code()];
      for (std::size_t direction = 0; direction < directions.size(); ++direction) {
        const auto [file, rank] = directions[direction];
        const int forward = color == Color::black ? -rank : rank;
        if (steps(kind, file, forward)) set |= step_bit(direction);
        if (direction < ray_count && slides(kind, file, forward)) set |= slide_bit(direction);
      }
    }
  }
  return ways;
}();

/// How one square is reached from another: the way that it takes, and for a ray the step along it.
struct Relation {
  std::uint32_t way = 0;
  int step = 0;
};

inline constexpr int widest_gap = 8 * file_stride + 8;

inline constexpr auto relations = [] {
  std::array<Relation, 2 * widest_gap + 1> table{};
  for (std::size_t direction = 0; direction < directions.size(); ++direction) {
    const int step = directions[direction].step();
    const bool is_ray = direction < ray_count;
    for (int distance = 1; distance <= (is_ray ? 8 : 1); ++distance) {
      const int index = widest_gap + step * distance;
      table[static_cast<std::size_t>(index)] = {distance == 1 ? step_bit(direction) : slide_bit(direction),
                                                is_ray ? step : 0};
    }
  }
  return table;
}();

constexpr Relation relation(Square from, Square to) {
  const int index = widest_gap + to.cell() - from.cell();
  return relations[static_cast<std::size_t>(index)];
}

constexpr std::uint32_t ways_of(Piece piece) { return ways_by_piece[piece.code()]; }

/// Whether the piece could go from one square to the other on an empty board.
constexpr bool covers(Piece piece, Square from, Square to) { return (ways_of(piece) & relation(from, to).way) != 0; }

/// Whether the piece could never move again from that square.
constexpr bool is_dead_end(Color side, Kind kind, Square square) {
  return kind <= Kind::knight && square.rank_for(side) <= (kind == Kind::knight ? 2 : 1);
}

}  // namespace kifu::shogi::geometry
