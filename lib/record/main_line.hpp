#pragma once

#include "record/go_walk.hpp"
#include "record/shogi_walk.hpp"

/// Positions along the main line. Where the line ends or turns illegal sooner than was asked, `moves` says so.
namespace kifu::go {

struct Reached {
  Board board;
  int moves = 0;
  Color to_move = Color::black;
  /// That of the last move; the root if there is none.
  NodeId node = root_node;
};

/// With any setup that comes before the next move.
Reached position_after(const Game& game, int moves);

}  // namespace kifu::go

namespace kifu::shogi {

struct Reached {
  Position position;
  int moves = 0;
  /// That of the last move; the root if there is none.
  NodeId node = root_node;
};

Reached position_after(const Game& game, int moves);

}  // namespace kifu::shogi
