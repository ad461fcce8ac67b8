#pragma once

#include <vector>

#include "analysis/problems/problem_check.hpp"
#include "base/node_budget.hpp"
#include "record/replay.hpp"

namespace kifu::go {

/// Checks the marked lines of each problem of the record. A record with none gets one answer that says so.
std::vector<ProblemCheck> check_problems(const Replay& game, const SearchLimits& limits);

}  // namespace kifu::go
