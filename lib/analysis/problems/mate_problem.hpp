#pragma once

#include "analysis/problems/problem_check.hpp"
#include "base/node_budget.hpp"
#include "record/replay.hpp"

namespace kifu::shogi {

/// Checks the record's solution or, for a diagram alone, the one that composers would give.
ProblemCheck check_problem(const Replay& game, bool wants_flaws_and_length, const SearchLimits& limits);

}  // namespace kifu::shogi
