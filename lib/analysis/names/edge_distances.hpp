#pragma once

#include <array>

#include "analysis/names/offset_set.hpp"

namespace kifu::go {

/// Where a move stands, turned as a diagram is drawn: its line, from 1, counted from each edge.
class EdgeDistances {
 public:
  /// By `Heading`.
  using Edges = std::array<int, 4>;

  static constexpr Edges edges_of(Point point, Size size) {
    return {point.y + 1, point.x + 1, size.width - point.x, size.height - point.y};
  }

  constexpr EdgeDistances(const Edges& edges, Symmetry symmetry)
      : left_{edges[index_of(opposite(symmetry.right()))]},
        right_{edges[index_of(symmetry.right())]},
        behind_{edges[index_of(opposite(symmetry.ahead()))]},
        ahead_{edges[index_of(symmetry.ahead())]} {}

  constexpr int left() const { return left_; }
  constexpr int right() const { return right_; }
  constexpr int behind() const { return behind_; }
  constexpr int ahead() const { return ahead_; }
  /// Counted from the nearest edge.
  constexpr int line() const { return line_at(0, 0); }
  /// Below 1 for a point off the board.
  constexpr int line_at(int x, int y) const { return std::min({left_ + x, right_ - x, behind_ + y, ahead_ - y}); }
  constexpr int shorter_side() const { return std::min(left_ + right_, behind_ + ahead_) - 1; }

 private:
  int left_;
  int right_;
  int behind_;
  int ahead_;
};

}  // namespace kifu::go
