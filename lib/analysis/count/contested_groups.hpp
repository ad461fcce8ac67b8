#pragma once

#include "analysis/count/dead_stones.hpp"

namespace kifu::go {

/// Searches the life of the groups that have no clear territory in the playouts, and corrects their status where the
/// search decides it. Playouts miss long ways to kill, such as a bent four in the corner.
void read_contested_groups(const Board& board, const ChainBoard& chains, StoneStatus& status);

}  // namespace kifu::go
