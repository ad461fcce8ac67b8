#pragma once

#include "analysis/match/game_filter.hpp"
#include "command_line.hpp"

namespace kifu::tools {

/// `--player`, `--since` and the other options that choose games.
void add_filter_options(std::vector<Option>& options, GameFilter& filter);

}  // namespace kifu::tools
