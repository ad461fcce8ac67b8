#pragma once

#include <vector>

#include "analysis/hints/budget.hpp"
#include "record/findings.hpp"
#include "record/format.hpp"
#include "record/shogi_game.hpp"

namespace kifu::shogi {

/// The likeliest slips, at or before an illegal move, whose correction makes the rest of its line legal.
std::vector<Hint> find_hints(const Game& game, const Format& format, NodeId illegal, Budget& budget);

}  // namespace kifu::shogi
