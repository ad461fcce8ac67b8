#pragma once

#include <vector>

#include "analysis/merge/outline.hpp"

namespace kifu {

struct Graft {
  /// For each node of the source, its node in the record. A note on a position that the record had goes to its host.
  std::vector<NodeId> nodes;
  /// The first nodes of the variations that hold the source's main line.
  std::vector<NodeId> other_readings;
  /// The record had no ending, and now has the source's.
  bool has_gained_ending = false;
};

/// Adds the moves, endings and move times that only the source has. The record's main line gains no move but a pass,
/// unless it `may_grow`.
Graft graft_lines(Record& record, const Outline& own, const Replay& source, const Outline& other, bool may_grow);

}  // namespace kifu
