#pragma once

#include <functional>

#include "analysis/problems/problem_check.hpp"
#include "base/node_budget.hpp"
#include "record/replay.hpp"

namespace kifu::go {

/// Checks the marked lines of each problem of the record. A record with none gets one answer that says so.
void check_problems(const Replay& game, const SearchLimits& limits, const std::function<void(ProblemCheck)>& take);

}  // namespace kifu::go
