#pragma once

#include "go/replay.hpp"
#include "record/findings.hpp"

namespace kifu::go {

/// Says what is wrong with a move or a setup stone, in players' words.
Finding describe(const Game& game, const Violation& violation);

}  // namespace kifu::go
