#pragma once

#include <optional>
#include <string>

#include "record/record.hpp"

namespace kifu {

struct SearchOptions {
  bool follows_variations = false;
  bool swaps_colors = false;
};

/// The first place where a game matches a query.
struct Hit {
  int variation = 0;
  /// How many moves have been played.
  int move = 0;
  /// The move that follows, as JSON gives moves and as players read them. Empty where the line ends.
  std::string next;
  std::string next_for_people;
  /// The same move as the query sees it, or `end` or `elsewhere`.
  std::string play = "end";
  /// For shogi; a Go point is shown on the board.
  std::string play_for_people;
  /// The query's black is the game's white.
  bool is_swapped = false;
};

struct SearchResult {
  std::optional<Hit> hit;
  /// An illegal move or start position has ended a line before any hit.
  bool has_met_foul = false;
};

/// The first move at or after a node, in its line; `no_node` if there is none.
template <typename Step>
NodeId first_move_from(const Tree<Step>& tree, NodeId node) {
  while (node != no_node && !tree[node].step.is_move()) node = tree[node].first_child;
  return node;
}

}  // namespace kifu
