#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "board/go/point.hpp"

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

/// For an offset that stays on the board.
constexpr Point operator+(Point point, Offset offset) {
  return {static_cast<std::uint8_t>(point.x + offset.x), static_cast<std::uint8_t>(point.y + offset.y)};
}

/// A direction on the board, in the order of `neighbour_offsets`.
enum class Heading : std::uint8_t { up, left, right, down };
inline constexpr std::array<Offset, 4> neighbour_offsets{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

constexpr std::size_t index_of(Heading heading) { return static_cast<std::size_t>(heading); }
constexpr Heading opposite(Heading heading) { return static_cast<Heading>(3 - index_of(heading)); }
constexpr bool is_level(Heading heading) { return heading == Heading::left || heading == Heading::right; }
/// Whether the coordinate grows that way.
constexpr bool is_rising(Heading heading) { return heading >= Heading::right; }

/// One of the eight rotations and reflections, as the directions that it gives to x and y.
class Symmetry {
 public:
  static constexpr int count = 8;

  constexpr explicit Symmetry(int index)
      : right_{(index & 4) != 0 ? Heading::down : Heading::right},
        ahead_{(index & 4) != 0 ? Heading::right : Heading::down} {
    if ((index & 1) != 0) right_ = opposite(right_);
    if ((index & 2) != 0) ahead_ = opposite(ahead_);
  }

  constexpr Heading right() const { return right_; }
  constexpr Heading ahead() const { return ahead_; }
  constexpr Symmetry reversed() const {
    Symmetry other = *this;
    other.ahead_ = opposite(ahead_);
    return other;
  }

  /// The one that undoes it.
  constexpr Symmetry inverse() const {
    if (is_level(right_)) return *this;
    return Symmetry{4 + (is_rising(ahead_) ? 0 : 1) + (is_rising(right_) ? 0 : 2)};
  }

  constexpr Offset operator()(Offset offset) const {
    const Offset right = neighbour_offsets[index_of(right_)];
    const Offset ahead = neighbour_offsets[index_of(ahead_)];
    return {offset.x * right.x + offset.y * ahead.x, offset.x * right.y + offset.y * ahead.y};
  }
  constexpr Size operator()(Size size) const { return is_level(right_) ? size : Size{size.height, size.width}; }
  /// Where a point of the board goes when the whole board is turned.
  constexpr Point operator()(Point point, Size size) const {
    const auto x = static_cast<std::uint8_t>(is_rising(right_) ? point.x : size.width - 1 - point.x);
    const auto y = static_cast<std::uint8_t>(is_rising(ahead_) ? point.y : size.height - 1 - point.y);
    return is_level(right_) ? Point{x, y} : Point{y, x};
  }
  constexpr bool operator==(const Symmetry&) const = default;

 private:
  Heading right_;
  Heading ahead_;
};

}  // namespace kifu::go
