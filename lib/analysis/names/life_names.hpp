#pragma once

#include "analysis/life/life_solver.hpp"
#include "analysis/names/tagger.hpp"

namespace kifu::go {

/// Adds `lives` or `kills` to a first move that the solver finds to solve the start position as a problem.
void add_life_tag(const Game& game, TaggedMove& tagged, LifeSolver& solver);

}  // namespace kifu::go
