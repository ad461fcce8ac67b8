#pragma once

#include "record/findings.hpp"
#include "shogi/game.hpp"

namespace kifu::shogi {

/// Reports each rule that the start position breaks, once. False if it breaks any, even one that is turned off.
bool check_start(const Game& game, Findings& findings);

}  // namespace kifu::shogi
