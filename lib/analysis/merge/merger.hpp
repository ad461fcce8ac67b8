#pragma once

#include <string>
#include <vector>

#include "board/go/symmetry.hpp"
#include "record/replay.hpp"

namespace kifu {

/// A copy whose contents go into another record. It has been turned as that one lies.
struct MergeSource {
  const Replay& game;
  /// For the comments that say where something comes from.
  std::string_view name;
  go::Symmetry turned_by{0};
  /// Its main line is better than the record's, and will take that one's place.
  bool leads = false;
};

/// A header or a mark to which the source gives another value. Only a comment keeps that.
struct Conflict {
  std::string key;
  std::string kept;
  std::string other;
  bool is_header = true;
};

/// After whatever comment the node has.
void add_comment(Record& record, NodeId node, std::string_view text);

/// Adds to the record what only the source holds. `own` is the record's replay, which is out of date afterwards. In
/// Go, each move of both must have a node of its own. The caller checks what has found no place.
std::vector<Conflict> merge_into(Record& record, const Replay& own, const MergeSource& source);
/// For a source that `leads`, once the record has been replayed with it: makes its main line the record's.
void follow_main_line(Record& record, const Replay& own, const Replay& source);

}  // namespace kifu
