#pragma once

#include "analysis/filters/game_filter.hpp"
#include "render/rows.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

struct DiffJob {
  /// Among any number of paths. Otherwise there are two paths to compare.
  bool finds_copies = false;
  RowFormat format = RowFormat::text;
  GameFilter filter;
};

/// Each returns the exit status.
int run_diff(const RunRequest& request, const DiffJob& job);
int run_copies(const RunRequest& request, const DiffJob& job);

}  // namespace kifu
