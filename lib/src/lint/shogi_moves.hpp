#pragma once

#include "record/findings.hpp"
#include "shogi/replay.hpp"

namespace kifu::shogi {

/// Says what is wrong with a move, in players' words.
Finding describe(const Game& game, const Violation& violation);

}  // namespace kifu::shogi
