#pragma once

#include <vector>

#include "go/game.hpp"
#include "hints/budget.hpp"
#include "record/findings.hpp"

namespace kifu::go {

/// The slips near an illegal move whose correction makes the rest of its line legal; none unless they are few.
std::vector<Hint> find_hints(const Game& game, NodeId illegal, bool is_sgf, Budget& budget);

}  // namespace kifu::go
