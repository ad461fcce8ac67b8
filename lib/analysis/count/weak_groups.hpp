#pragma once

#include "analysis/count/game_count.hpp"

namespace kifu::go {

/// Whether Black's lead would change by about so many points if one group had another fate: one that lives with little
/// room, or a dead one of some size. Playouts misjudge such groups most often.
bool one_group_could_change(const GameCount& count, double points);

}  // namespace kifu::go
