#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "record/findings.hpp"
#include "record/record.hpp"

namespace kifu {

struct SearchOptions {
  bool follows_variations = false;
  bool swaps_colors = false;
};

/// What follows a hit, as the query sees it.
struct NextPlay {
  static NextPlay pass(Color by) { return {"pass", {"pass", "パス"}, by}; }
  static NextPlay elsewhere() { return {"elsewhere", {"elsewhere", "手抜き"}}; }

  /// As JSON gives it.
  std::string name = "end";
  /// Empty for a Go point, whose label depends on the query's board.
  Phrase for_people{"none: the game ends", "なし（終局）"};
  /// Who makes the move, if it is one.
  std::optional<Color> color;
  /// Where a stone or piece is put.
  std::optional<Mark> target;
  /// The shogi piece that moves.
  shogi::Piece piece;

  bool operator<(const NextPlay& other) const { return std::tie(color, name) < std::tie(other.color, other.name); }
};

/// What follows at one place where the query stands.
struct Sequel {
  NextPlay play;
  /// The query's black is the game's white.
  bool is_swapped = false;
};

/// The first place where a game matches a query.
struct Hit {
  int variation = 0;
  /// How many moves have been played.
  int move = 0;
  /// The move that follows, as JSON gives moves and as players read them. Empty where the line ends.
  std::string next;
  std::string next_for_people;
  /// The query's black is the game's white.
  bool is_swapped = false;
};

struct SearchResult {
  std::optional<Hit> hit;
  /// One for each place, if they were asked for.
  std::vector<Sequel> sequels;
  /// An illegal move or start position has ended a line that was still being searched.
  bool has_met_foul = false;
};

/// The first move at or after a node, in its line; `no_node` if there is none.
template <typename Step>
NodeId first_move_from(const Tree<Step>& tree, NodeId node) {
  while (node != no_node && !tree[node].step.is_move()) node = tree[node].first_child;
  return node;
}

}  // namespace kifu
