#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/language.hpp"
#include "record/replay.hpp"

namespace kifu {

/// What the evaluations in a record say, in a player's words. Only the graph is escaped.
struct ReviewSheet {
  struct Mistake {
    int number = 0;
    /// The step of the replay; empty for none.
    std::string step;
    std::string played;
    std::string_view class_id;
    std::string_view class_name;
    std::string_view sign;
    std::string cost;
    /// Empty if the record does not give it.
    std::string better;
  };

  /// As SVG. Empty for a game without evaluations.
  std::string graph;
  std::string caption;
  int moves = 0;
  std::vector<Mistake> mistakes;
  /// Says that there are no mistakes, or how many are left out.
  std::string remark;
};

/// `steps` has for each node the id of its step in the replay, if there is a replay.
ReviewSheet review_sheet(const Replay& game, std::span<const std::string> steps, Language language);

}  // namespace kifu
