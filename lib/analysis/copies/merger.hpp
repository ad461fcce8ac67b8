#pragma once

#include <string>
#include <vector>

#include "record/replay.hpp"

namespace kifu {

/// A copy whose contents go into another record. It has been turned as that one lies.
struct MergeSource {
  const Replay& game;
  /// For the comments that say where something comes from.
  std::string_view name;
};

/// A header that the source gives another value.
struct HeaderConflict {
  std::string key;
  std::string kept;
  std::string other;
};

struct MergeOptions {
  /// Otherwise a line of the source is cut before its first illegal move, and the rest is counted as lost.
  bool keeps_illegal_moves = true;
};

/// Adds to the record all that only the source holds, and counts in its `unkept` what has no place. `own` is the
/// record's replay, which is out of date afterwards. Neither record may have a move in its root.
std::vector<HeaderConflict> merge_into(Record& record, const Replay& own, const MergeSource& source,
                                       const MergeOptions& options);

}  // namespace kifu
