#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>

#include "board/go/point.hpp"

namespace kifu::go {

/// Points of a board of any size. A `PointGrid` knows which of them lie together.
class PointSet {
 public:
  PointSet() = default;
  explicit PointSet(Point point) { add(point); }

  bool has(Point point) const { return (rows_[point.y + 1U] >> point.x & 1U) != 0; }
  void add(Point point) { rows_[point.y + 1U] |= Row{1} << point.x; }
  bool empty() const { return *this == PointSet{}; }
  int size() const {
    int count = 0;
    for (const Row row : rows_) count += row == 0 ? 0 : std::popcount(row);
    return count;
  }

  /// Row by row from the top left.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (std::size_t row = 1; row <= largest_side; ++row) {
      for (Row rest = rows_[row]; rest != 0; rest &= rest - 1) visit(first_in(row, rest));
    }
  }
  /// Those for which `holds(Point)`.
  template <typename Test>
  PointSet where(Test holds) const {
    PointSet found;
    for_each([&](Point point) {
      if (holds(point)) found.add(point);
    });
    return found;
  }

  PointSet operator|(const PointSet& other) const { return combined(other, std::bit_or{}); }
  PointSet operator&(const PointSet& other) const { return combined(other, std::bit_and{}); }
  PointSet operator-(const PointSet& other) const {
    return combined(other, [](Row own, Row others) { return own & ~others; });
  }
  /// It includes points that are off the board, so it is only of use as a mask.
  PointSet operator~() const {
    return combined(*this, [](Row own, Row /*same*/) { return ~own; });
  }
  PointSet& operator|=(const PointSet& other) { return *this = *this | other; }
  bool operator==(const PointSet&) const = default;

 private:
  friend class PointGrid;
  using Row = std::uint64_t;

  static Point first_in(std::size_t row, Row bits) {
    return {static_cast<std::uint8_t>(std::countr_zero(bits)), static_cast<std::uint8_t>(row - 1)};
  }
  template <typename Combine>
  PointSet combined(const PointSet& other, Combine combine) const {
    PointSet result;
    std::ranges::transform(rows_, other.rows_, result.rows_.begin(), combine);
    return result;
  }

  /// With a spare row above and below the board.
  std::array<Row, largest_side + 2> rows_{};
};

/// By `index_of(Color)`.
using PointsBySide = std::array<PointSet, 2>;

}  // namespace kifu::go
