#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "go/point.hpp"

namespace kifu::go {

/// From one point to another.
struct Offset {
  int x = 0;
  int y = 0;

  /// Along the lines of the board.
  constexpr int steps() const { return std::max(x, -x) + std::max(y, -y); }
  constexpr bool operator==(const Offset&) const = default;
};

constexpr Offset operator-(Point to, Point from) { return {to.x - from.x, to.y - from.y}; }

/// Nothing if that leaves the board.
constexpr std::optional<Point> shifted(Point point, Offset offset, Size size) {
  const std::optional<Point> moved = Point::at(point.x + offset.x, point.y + offset.y);
  return moved && size.contains(*moved) ? moved : std::nullopt;
}

/// One of the eight rotations and reflections.
class Symmetry {
 public:
  static constexpr int count = 8;

  constexpr explicit Symmetry(int index)
      : flips_x_{(index & 1) != 0}, flips_y_{(index & 2) != 0}, transposes_{(index & 4) != 0} {}

  constexpr Offset operator()(Offset offset) const {
    const Offset flipped{flips_x_ ? -offset.x : offset.x, flips_y_ ? -offset.y : offset.y};
    return transposes_ ? Offset{flipped.y, flipped.x} : flipped;
  }
  constexpr Size operator()(Size size) const { return transposes_ ? Size{size.height, size.width} : size; }
  /// Where a point of the board goes when the whole board is turned.
  constexpr Point operator()(Point point, Size size) const {
    const auto x = static_cast<std::uint8_t>(flips_x_ ? size.width - 1 - point.x : point.x);
    const auto y = static_cast<std::uint8_t>(flips_y_ ? size.height - 1 - point.y : point.y);
    return transposes_ ? Point{y, x} : Point{x, y};
  }

 private:
  bool flips_x_;
  bool flips_y_;
  bool transposes_;
};

/// A set of points around a move, none more than `reach` lines from it, in one machine word.
class OffsetSet {
 public:
  static constexpr int reach = 3;
  static constexpr int side = 2 * reach + 1;

  constexpr OffsetSet() = default;
  constexpr explicit OffsetSet(Offset offset)
      : bits_{std::uint64_t{1} << ((offset.y + reach) * side + offset.x + reach)} {}

  /// Row by row from the top left, one bit a point.
  static constexpr OffsetSet of_bits(std::uint64_t bits) {
    OffsetSet set;
    set.bits_ = bits;
    return set;
  }
  /// Every point whose coordinates are both within `radius`.
  static constexpr OffsetSet square(int radius) {
    OffsetSet set;
    for (int y = -radius; y <= radius; ++y)
      set.bits_ |= ((std::uint64_t{1} << (2 * radius + 1)) - 1) << ((y + reach) * side + reach - radius);
    return set;
  }

  constexpr OffsetSet operator|(OffsetSet other) const { return of_bits(bits_ | other.bits_); }
  constexpr OffsetSet operator&(OffsetSet other) const { return of_bits(bits_ & other.bits_); }
  constexpr OffsetSet operator-(OffsetSet other) const { return of_bits(bits_ & ~other.bits_); }
  constexpr OffsetSet& operator|=(OffsetSet other) { return *this = *this | other; }
  constexpr bool includes(OffsetSet other) const { return (other - *this).empty(); }
  constexpr bool has(Offset offset) const { return includes(OffsetSet{offset}); }
  /// From the top, with the leftmost point in the lowest bit.
  constexpr std::size_t row(std::size_t index) const { return bits_ >> (index * side) & ((1U << side) - 1); }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool operator==(const OffsetSet&) const = default;

  template <typename Visit>
  constexpr void for_each(Visit visit) const {
    for (std::uint64_t rest = bits_; rest != 0; rest &= rest - 1) {
      visit(Offset{std::countr_zero(rest) % side - reach, std::countr_zero(rest) / side - reach});
    }
  }

 private:
  std::uint64_t bits_ = 0;
};

inline constexpr std::array<Offset, 4> neighbour_offsets{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
inline constexpr OffsetSet diagonal_offsets =
    OffsetSet{{-1, -1}} | OffsetSet{{1, -1}} | OffsetSet{{-1, 1}} | OffsetSet{{1, 1}};

}  // namespace kifu::go
