#pragma once

#include <vector>

#include "record/replay.hpp"

namespace kifu {

struct PosedProblem {
  /// The node after which the board is as the reader should first see it.
  NodeId start;
  Color to_play;
  /// Shogi: it asks for a mate by checks.
  bool is_mate = false;
  /// Shogi: the defender, if it holds every piece that the diagram leaves over.
  std::optional<Color> holds_the_rest;
};

/// None for a game, or a position from one. The record must have been replayed.
std::vector<PosedProblem> problems_posed_by(const Replay& game);

}  // namespace kifu
