#pragma once

#include <limits>

#include "analysis/filters/game_filter.hpp"
#include "render/rows.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

struct SolveJob {
  static constexpr int last_move = std::numeric_limits<int>::max();
  enum class Task : std::uint8_t { solve, find_missed, count, check };

  Task task = Task::solve;
  /// After how many moves of the main line.
  std::optional<int> move;
  SearchLimits limits;
  /// Of the missed mates to list.
  std::optional<int> longest;
  bool wants_shortest = false;
  /// A stone of the Go group to solve, as the user typed it.
  std::string target;
  /// The command of a KataGo that finishes each game before it is counted.
  std::optional<std::string> engine;
  RowFormat format = RowFormat::text;
  GameFilter filter;
};

/// Returns the exit status.
int run_solve(const RunRequest& request, SolveJob job);

}  // namespace kifu
