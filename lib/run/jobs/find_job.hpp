#pragma once

#include "analysis/filters/game_filter.hpp"
#include "render/rows.hpp"
#include "run/jobs/query_reader.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

struct FindJob {
  QueryRequest query;
  SearchOptions search;
  /// A row for each continuation, and not for each game.
  bool lists_continuations = false;
  RowFormat format = RowFormat::text;
  GameFilter filter;

  /// Text has their table below the games.
  bool counts_continuations() const { return lists_continuations || format == RowFormat::text; }
};

/// Returns the exit status.
int run_find(const RunRequest& request, const FindJob& job);

}  // namespace kifu
