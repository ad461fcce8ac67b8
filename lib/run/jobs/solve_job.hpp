#pragma once

#include "analysis/filters/game_filter.hpp"
#include "document/solving/solutions.hpp"
#include "render/rows.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

struct SolveJob : SolveRequest {
  enum class Task : std::uint8_t { solve, find_missed, count, check };

  Task task = Task::solve;
  /// Of the missed mates to list.
  std::optional<int> longest;
  /// The command of a KataGo that finishes each game before it is counted.
  std::optional<std::string> engine;
  RowFormat format = RowFormat::text;
  GameFilter filter;
};

/// Returns the exit status.
int run_solve(const RunRequest& request, SolveJob job);

}  // namespace kifu
