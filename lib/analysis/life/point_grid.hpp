#pragma once

#include <bitset>
#include <vector>

#include "board/go/board.hpp"
#include "record/go_game.hpp"

namespace kifu::go {

/// Sets of the points of a whole board.
class PointGrid {
 public:
  using Points = std::bitset<std::size_t{largest_side + 1} * largest_side>;

  explicit PointGrid(Size size) : size_{size}, stride_{static_cast<std::size_t>(size.width) + 1} {
    for_each_point(whole_board(size), [this](Point point) { all_[index_of(point)] = true; });
  }

  Size size() const { return size_; }
  std::size_t index_of(Point point) const { return point.y * stride_ + point.x; }
  const Points& all() const { return all_; }
  Points only(Point point) const { return Points{}.set(index_of(point)); }
  Points with(const Board& board, Stone stone) const {
    Points found;
    for_each_point(whole_board(size_), [&](Point point) { found[index_of(point)] = board.at(point) == stone; });
    return found;
  }

  Points edge() const { return all_ & ~(all_ << 1 & all_ >> 1 & all_ << stride_ & all_ >> stride_); }

  static bool is_empty(const Points& points) { return points.none(); }
  Points beside(const Points& points) const {
    return (points << 1 | points >> 1 | points << stride_ | points >> stride_) & all_;
  }
  /// The points, and those beside or diagonal to one.
  Points around(const Points& points) const {
    const Points wide = (points | points << 1 | points >> 1) & all_;
    return (wide | wide << stride_ | wide >> stride_) & all_;
  }
  /// Those of `within` that are connected to `start`.
  Points spread(Points start, const Points& within) const {
    for (Points before; before != start; start |= beside(start) & within) before = start;
    return start;
  }

  template <typename Visit>
  void for_each(const Points& points, Visit visit) const {
    for_each_point(whole_board(size_), [&](Point point) {
      if (points[index_of(point)]) visit(point);
    });
  }
  template <typename Visit>
  void for_each_part(Points points, Visit visit) const {
    for_each(points, [&](Point point) {
      const Points part = spread(only(point), points);
      points ^= part;
      visit(part);
    });
  }

 private:
  Size size_;
  std::size_t stride_;
  Points all_;
};

}  // namespace kifu::go
