#pragma once

#include <optional>
#include <string>
#include <vector>

#include "record/record.hpp"

namespace kifu {

/// Chooses games by their headers and length. A game must meet every condition, and any one value of a list.
/// One that does not state a fact does not meet a condition on it.
struct GameFilter {
  std::optional<GameKind> game;
  /// As `folded_name` gives them.
  std::vector<std::string> players;
  std::optional<Date> since;
  std::optional<Date> until;
  std::vector<Winner> winners;
  std::vector<Ending> endings;
  std::optional<int> min_moves;
  std::optional<int> max_moves;

  bool accepts(const Record& record) const;
};

/// A name without what writers vary: case, width, spaces, and the old forms of common characters (髙 for 高).
std::string folded_name(std::string_view name);

}  // namespace kifu
