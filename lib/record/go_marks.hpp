#pragma once

#include <map>
#include <string>
#include <vector>

#include "record/replay.hpp"

namespace kifu::go {

/// A sign or a label that a teacher has put on the board.
struct BoardMark {
  enum class Kind : std::uint8_t { triangle, square, circle, cross, label };

  Point point;
  Kind kind = Kind::label;
  /// Only for a label, and at most four characters.
  std::string text;
};

using MarksByNode = std::map<NodeId, std::vector<BoardMark>>;

/// Those that lie on the board, up to 20,000 in all.
MarksByNode marks_of(const Replay& game);

/// The rectangle around what the latest `VW` on the way to the node shows; nothing for the whole board.
std::optional<Setup> view_at(const Record& record, NodeId node);

}  // namespace kifu::go
