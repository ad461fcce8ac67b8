#pragma once

#include "analysis/mate/mate_solver.hpp"
#include "analysis/review/game_review.hpp"

namespace kifu {

/// Adds the short mates that the players of a shogi game missed or allowed. A proof overrules an evaluation.
void add_mate_slips(GameReview& review, const Replay& game, shogi::MateSolver& solver, const SearchLimits& limits = {});

}  // namespace kifu
