#pragma once

#include <vector>

#include "analysis/hints/budget.hpp"
#include "record/findings.hpp"
#include "record/format.hpp"
#include "record/go_game.hpp"

namespace kifu::go {

/// The slips near an illegal move whose correction makes the rest of its line legal; none unless they are few.
std::vector<Hint> find_hints(const Game& game, NodeId illegal, const Format& format, Budget& budget);

}  // namespace kifu::go
