#pragma once

#include "analysis/count/last_moves.hpp"

namespace kifu::go {

/// Which side the points without a living stone belong to.
struct Territory {
  /// The living stones themselves.
  PointsBySide living;
  /// All that one side's living stones enclose.
  PointsBySide enclosed;
  /// The same without the eyes of groups in seki.
  PointsBySide outside_seki;
  /// Those eyes.
  PointsBySide seki_eyes;
  /// How many groups each side has that are not in seki, by `index_of(Color)`.
  std::array<int, 2> groups{};
};

/// For a board on which the only neutral points left are those of a seki.
Territory territory_of(const JudgedBoard& filled);

/// For a board whose players have passed, and so have agreed to count it as it stands. `filled` is the same board
/// played out, which shows the sekis. A false eye that must be filled is no territory.
Territory territory_as_it_stands(const JudgedBoard& judged, const Territory& filled);

}  // namespace kifu::go
