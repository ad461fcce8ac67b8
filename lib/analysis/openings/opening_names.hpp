#pragma once

#include <array>
#include <span>

#include "base/language.hpp"
#include "record/replay.hpp"

namespace kifu {

/// What players call the start of a game. A name is null where none fits, and the arrays are by `index_of(Color)`.
struct OpeningNames {
  const Words* whole = nullptr;
  std::array<const Words*, 2> openings{};
  std::array<const Words*, 2> castles{};
};

namespace shogi {
/// From the legal moves of the main line.
OpeningNames name_opening(const Replay& game);
}  // namespace shogi

namespace go {

/// A side's first stones, in any order and under any symmetry.
struct Framework {
  Words name;
  /// With blanks between.
  std::string_view points;
  /// They must be among so many first moves of that side.
  std::size_t within;
};

/// The first that fits counts.
std::span<const Framework> frameworks();
OpeningNames name_opening(const Replay& game);

}  // namespace go
}  // namespace kifu
