#include "board/go/point_grid.hpp"

#include "base/bits.hpp"

namespace kifu::go {

PointGrid::PointGrid(Size size) : size_{size} {
  std::fill_n(all_.rows_.begin() + 1, size.height, (Row{1} << size.width) - 1);
}

PointSet PointGrid::edge() const {
  return all_.where([this](Point point) {
    return point.x == 0 || point.y == 0 || point.x == size_.width - 1 || point.y == size_.height - 1;
  });
}

PointSet PointGrid::with(const Board& board, Stone stone) const {
  return all_.where([&](Point point) { return board.at(point) == stone; });
}

PointSet PointGrid::left_and_right(const PointSet& points) const {
  return points.combined(all_, [](Row row, Row whole) { return (row << 1U | row >> 1U) & whole; });
}

PointSet PointGrid::above_and_below(const PointSet& points) const {
  PointSet found;
  for (std::size_t row = 1; row <= last_row(); ++row) found.rows_[row] = points.rows_[row - 1] | points.rows_[row + 1];
  return found;
}

PointSet PointGrid::around(const PointSet& points) const {
  const PointSet wide = points | left_and_right(points);
  return wide | above_and_below(wide);
}

/// Fills a row at a time, and comes back only to those that have gained a point.
PointSet PointGrid::spread(const PointSet& start, const PointSet& within) const {
  const auto room_in = [&](std::size_t row) { return within.rows_[row] & all_.rows_[row]; };
  PointSet reached = start;
  std::uint64_t open_rows = 0;
  for (std::size_t row = 1; row <= last_row(); ++row) open_rows |= std::uint64_t{bit(start.rows_[row] != 0)} << row;
  while (open_rows != 0) {
    const auto row = static_cast<std::size_t>(std::countr_zero(open_rows));
    open_rows &= open_rows - 1;
    Row& filled = reached.rows_[row];
    for (Row before = 0; before != filled; filled |= (filled << 1U | filled >> 1U) & room_in(row)) before = filled;
    for (const std::size_t next : {row - 1, row + 1}) {
      const Row gained = filled & room_in(next) & ~reached.rows_[next];
      reached.rows_[next] |= gained;
      open_rows |= std::uint64_t{bit(gained != 0)} << next;
    }
  }
  return reached;
}

PointsBySide PointGrid::enclosed_by(const PointsBySide& stones) const {
  const PointSet open = all_ - stones[0] - stones[1];
  const PointSet by_black = spread(stones[0], open) & open;
  const PointSet by_white = spread(stones[1], open) & open;
  return {by_black - by_white, by_white - by_black};
}

}  // namespace kifu::go
