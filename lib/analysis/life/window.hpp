#pragma once

#include <array>
#include <optional>

#include "base/wide_bits.hpp"
#include "board/go/point.hpp"

namespace kifu::go::life {

using Points = WideBits;
/// A point of a window, as the number of its bit.
using Spot = std::uint8_t;
inline constexpr Spot no_spot = 128;

/// The rectangle of a board in which a fight takes place, with one bit for each point. It is a `PointGrid` whose
/// sets fit in two registers, as a search needs.
class Window {
 public:
  using Points = life::Points;

  /// Nothing if it has too many points.
  static std::optional<Window> between(Point top_left, Point bottom_right, Size board);

  Points all() const { return all_; }
  /// The points on the edge of the board, and in its corners.
  Points edge() const { return edge_; }
  Points corner() const { return corner_; }
  bool contains(Point point) const {
    return point.x >= origin_.x && point.x < origin_.x + stride_ - 1 && point.y >= origin_.y &&
           (point.y - origin_.y + 1) * stride_ <= no_spot && only(spot_of(point)) != 0;
  }
  Spot spot_of(Point point) const { return static_cast<Spot>((point.y - origin_.y) * stride_ + point.x - origin_.x); }
  Point point_of(Spot spot) const {
    return {static_cast<std::uint8_t>(origin_.x + spot % stride_),
            static_cast<std::uint8_t>(origin_.y + spot / stride_)};
  }

  /// Empty for `no_spot`.
  Points only(Spot spot) const { return spots_[spot].itself; }
  Points neighbours(Spot spot) const { return spots_[spot].neighbours; }
  Points corners(Spot spot) const { return spots_[spot].corners; }

  static bool is_empty(Points points) { return points == 0; }
  Points beside(Points points) const { return (points << 1U | points >> 1U | down(points) | up(points)) & all_; }
  /// Those of `within` that are connected to `start`.
  Points spread(Points start, Points within) const {
    for (Points before = 0; before != start; start |= beside(start) & within) before = start;
    return start;
  }
  template <typename Visit>
  void for_each_part(Points points, Visit visit) const {
    while (points != 0) {
      const Points part = spread(only_first(points), points);
      points ^= part;
      visit(part);
    }
  }

  /// The points that have at least one of those around them, and at least two.
  struct Counted {
    Points once = 0;
    Points twice = 0;
  };
  /// The points moved one step in each direction, straight and diagonally. They may leave the window.
  std::array<Points, 4> moved_straight(Points points) const {
    return {points << 1U, points >> 1U, down(points), up(points)};
  }
  std::array<Points, 4> moved_diagonally(Points points) const {
    return {down(points) << 1U, down(points) >> 1U, up(points) << 1U, up(points) >> 1U};
  }
  Counted count_beside(Points points) const { return counted(moved_straight(points)); }
  Counted count_at_corners(Points points) const { return counted(moved_diagonally(points)); }

 private:
  struct Surroundings {
    Points itself = 0;
    Points neighbours = 0;
    Points corners = 0;
  };

  // The mask tells the compiler that no shift moves a whole half.
  Points down(Points points) const { return points << (static_cast<unsigned>(stride_) & 63U); }
  Points up(Points points) const { return points >> (static_cast<unsigned>(stride_) & 63U); }
  Counted counted(const std::array<Points, 4>& sets) const {
    Counted counts;
    for (const Points set : sets) counts = {counts.once | (set & all_), counts.twice | (counts.once & set)};
    return counts;
  }

  Point origin_;
  /// One more than the width, so that no row runs into the next.
  int stride_ = 0;
  Points all_ = 0;
  Points edge_ = 0;
  Points corner_ = 0;
  std::array<Surroundings, no_spot + 1> spots_{};
};

}  // namespace kifu::go::life
