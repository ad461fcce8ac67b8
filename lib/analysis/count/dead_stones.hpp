#pragma once

#include "analysis/count/playouts.hpp"

namespace kifu::go {

/// What becomes of the stones of a finished game. Each vector is by cell.
struct StoneStatus {
  std::vector<bool> is_dead;
  Ownership ownership;
  /// How many stones have a fate that is in doubt.
  int doubtful_stones = 0;
};

/// From what Benson's test proves, from playouts for the rest, and from a search where a group has no clear territory.
StoneStatus judge_stones(const Board& board, const ChainBoard& chains, Dice& dice);

}  // namespace kifu::go
