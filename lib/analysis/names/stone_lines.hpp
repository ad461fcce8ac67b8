#pragma once

#include <array>
#include <cstdint>

#include "analysis/names/offset_set.hpp"
#include "base/color.hpp"

namespace kifu::go {

/// The stones of each row and column as bits, read in either direction, so that a look along a line is one shift.
class StoneLines {
 public:
  /// How far beyond the edge a look may go.
  static constexpr int margin = 8;

  using ByColor = std::array<std::uint64_t, 2>;

  void clear() { lines_ = {}; }

  /// Puts the stone down if it is not there, and takes it off if it is.
  void toggle(Point point, Color color) {
    for (const Heading heading : {Heading::up, Heading::left, Heading::right, Heading::down})
      lines_[index_of(heading)][line_of(point, heading)][index_of(color)] ^= std::uint64_t{1}
                                                                             << (along(point, heading) + margin);
  }

  /// The stones of a rectangle of at most 64 points, given as a diagram is drawn: column by column from the left, and
  /// upward from the lowest bit.
  ByColor patch(Point point, Symmetry symmetry, Offset from, Offset to) const {
    const Heading ahead = symmetry.ahead();
    const std::ptrdiff_t step = is_rising(symmetry.right()) ? 1 : -1;
    const ByColor* own_line = &lines_[index_of(ahead)][line_of(point, ahead)];
    const int first = along(point, ahead) + margin + from.y;
    const int height = to.y - from.y + 1;
    const std::uint64_t mask = (std::uint64_t{1} << height) - 1;
    ByColor stones{};
    for (int x = to.x; x >= from.x; --x) {
      for (std::size_t color = 0; color < stones.size(); ++color)
        stones[color] = stones[color] << height | (own_line[x * step][color] >> first & mask);
    }
    return stones;
  }

  /// The stones within reach of a point, as the bits of an `OffsetSet`.
  ByColor around(Point point) const {
    constexpr int reach = OffsetSet::reach;
    constexpr Symmetry by_rows{4};
    return patch(point, by_rows, {-reach, -reach}, {reach, reach});
  }

 private:
  static constexpr std::size_t line_of(Point point, Heading heading) {
    return std::size_t{is_level(heading) ? point.y : point.x} + margin;
  }
  static constexpr int along(Point point, Heading heading) {
    const int coordinate = is_level(heading) ? point.x : point.y;
    return is_rising(heading) ? coordinate : largest_side - 1 - coordinate;
  }

  std::array<std::array<ByColor, largest_side + 2 * margin>, 4> lines_{};
};

}  // namespace kifu::go
