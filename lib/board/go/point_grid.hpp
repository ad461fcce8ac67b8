#pragma once

#include "board/go/board.hpp"
#include "board/go/point_set.hpp"

namespace kifu::go {

/// The geometry of sets of points on a board of one size.
class PointGrid {
 public:
  using Points = PointSet;

  explicit PointGrid(Size size);

  Size size() const { return size_; }
  const PointSet& all() const { return all_; }
  PointSet edge() const;
  PointSet with(const Board& board, Stone stone) const;
  static bool is_empty(const PointSet& points) { return points.empty(); }

  PointSet left_and_right(const PointSet& points) const;
  PointSet above_and_below(const PointSet& points) const;
  PointSet beside(const PointSet& points) const { return left_and_right(points) | above_and_below(points); }
  /// The points, and those beside or diagonal to one.
  PointSet around(const PointSet& points) const;

  /// `start`, and those of `within` that are connected to it.
  PointSet spread(const PointSet& start, const PointSet& within) const;
  /// Calls `visit(const PointSet&)` for each connected part, in the order of their first points.
  template <typename Visit>
  void for_each_part(PointSet points, Visit visit) const {
    for (std::size_t row = 1; row <= last_row(); ++row) {
      while (points.rows_[row] != 0) {
        const PointSet part = spread(PointSet{PointSet::first_in(row, points.rows_[row])}, points);
        points = points - part;
        visit(part);
      }
    }
  }
  /// The other points from which only that side's stones can be reached.
  PointsBySide enclosed_by(const PointsBySide& stones) const;

 private:
  using Row = PointSet::Row;

  std::size_t last_row() const { return static_cast<std::size_t>(size_.height); }

  Size size_;
  PointSet all_;
};

}  // namespace kifu::go
