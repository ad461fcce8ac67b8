#pragma once

#include <optional>
#include <string>

#include "record/nodes.hpp"
#include "record/replay.hpp"

namespace kifu {

/// What can be said of a game once it has been replayed. A text that is not known is empty.
struct Summary {
  std::string size;
  std::string handicap;
  /// Along the main line, and in the whole tree.
  std::optional<int> moves;
  std::optional<int> nodes;
  std::string start;
  std::string final;
  std::string hash;
};

/// For the record that has just been replayed.
Summary summarise(const Record& record, const Replay& replay);

/// The same without the positions and the hash, which cost far more.
Summary summarise_counts(const Record& record);

}  // namespace kifu
