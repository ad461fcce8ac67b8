#pragma once

#include "analysis/filters/game_filter.hpp"
#include "render/rows.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

struct InfoJob {
  RowFormat format = RowFormat::text;
  GameFilter filter;
  /// By name, since `--moves` has some of its own.
  std::vector<std::string> columns;
  std::vector<std::string> group_by;
  bool lists_moves = false;
  bool lists_players = false;
  /// `--format aliases`
  bool guesses_aliases = false;
  bool lists_columns = false;
  bool lists_openings = false;
};

/// Writes a row for each game, and returns the exit status.
/// Throws `std::invalid_argument` for a name that is no column of games, or needs a player that the filter lacks.
std::vector<NamedColumn> game_columns(const std::vector<std::string>& names, const GameFilter& filter);

int run_info(const RunRequest& request, const InfoJob& job);

}  // namespace kifu
