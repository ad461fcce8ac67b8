#pragma once

#include "analysis/count/territory.hpp"

namespace kifu::go {

/// With its outside liberties filled, a small group may need one more move, or else the other side could kill it or
/// make a ko or a seki inside. This finds those moves by search, and plays them. False if there is none. `start` is the
/// board as the record ends.
bool add_moves_for_life(const ChainBoard& start, JudgedBoard& filled, const Territory& territory);

}  // namespace kifu::go
