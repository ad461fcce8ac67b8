#pragma once

#include <algorithm>
#include <vector>

#include "record/go_game.hpp"

namespace kifu::go {

/// What the main line does before white's first move, which is where handicap stones are.
struct BeforeWhite {
  int black_setup = 0;
  int black_moves = 0;
  /// White or cleared points, or far more stones than any handicap.
  bool is_diagram = false;
  NodeId first_white_move = no_node;
};

inline BeforeWhite before_white(const Game& game) {
  constexpr std::size_t most_stones = 400;
  BeforeWhite opening;
  std::vector<Point> stones;
  for (const NodeId id : main_line(game.tree)) {
    const Step& step = game.tree[id].step;
    for (const Setup& setup : game.setups_of(step)) {
      opening.is_diagram = opening.is_diagram || setup.stone != Stone::black || stones.size() > most_stones;
      if (opening.is_diagram) break;
      for_each_point(setup, [&](Point point) {
        if (std::ranges::find(stones, point) == stones.end()) stones.push_back(point);
      });
    }
    // White passes while a server lets black place a free handicap.
    if (step.move.action != Action::play) continue;
    if (step.move.color == Color::white) {
      opening.first_white_move = id;
      break;
    }
    ++opening.black_moves;
  }
  opening.black_setup = static_cast<int>(stones.size());
  return opening;
}

}  // namespace kifu::go
