#pragma once

#include <array>
#include <cstdint>

#include "go/shapes/offset.hpp"
#include "record/color.hpp"

namespace kifu::go {

/// The stones of each row and column as bits, read in either direction, so that a look along a line is one shift.
class StoneLines {
 public:
  /// How far beyond the edge a look may go.
  static constexpr int margin = 8;

  void clear() { lines_ = {}; }

  /// Puts the stone down if it is not there, and takes it off if it is.
  void toggle(Point point, Color color) {
    for (const Heading heading : {Heading::up, Heading::left, Heading::right, Heading::down})
      lines_[index_of(heading)][line_of(point, heading, 0)][index_of(color)] ^= std::uint64_t{1}
                                                                                << (along(point, heading) + margin);
  }

  /// The stones on a line that runs that way, `aside` rows below the point or columns to its right. The lowest bit is
  /// `first` steps ahead of the point.
  std::uint64_t look(Point point, Heading heading, int aside, int first, Color color) const {
    return lines_[index_of(heading)][line_of(point, heading, aside)][index_of(color)] >>
           (along(point, heading) + margin + first);
  }

  /// The stones within reach of a point.
  OffsetSet around(Point point, Color color) const {
    std::uint64_t bits = 0;
    for (int y = OffsetSet::reach; y >= -OffsetSet::reach; --y)
      bits = bits << OffsetSet::side | (look(point, Heading::right, y, -OffsetSet::reach, color) & OffsetSet::row_mask);
    return OffsetSet::of_bits(bits);
  }

 private:
  static constexpr std::size_t line_of(Point point, Heading heading, int aside) {
    const int line = (is_level(heading) ? point.y : point.x) + aside + margin;
    return static_cast<std::size_t>(line);
  }
  static constexpr int along(Point point, Heading heading) {
    const int coordinate = is_level(heading) ? point.x : point.y;
    return is_rising(heading) ? coordinate : largest_side - 1 - coordinate;
  }

  std::array<std::array<std::array<std::uint64_t, 2>, largest_side + 2 * margin>, 4> lines_{};
};

}  // namespace kifu::go
