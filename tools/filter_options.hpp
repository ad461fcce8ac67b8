#pragma once

#include "analysis/filters/game_filter.hpp"
#include "command_line.hpp"
#include "render/rows.hpp"

namespace kifu::tools {

inline Option row_format_option(RowFormat& format) {
  return choice_option<RowFormat>("--format", {"How to write the rows", "行の出力形式"},
                                  {{"text", RowFormat::text}, {"jsonl", RowFormat::jsonl}, {"csv", RowFormat::csv}},
                                  format);
}

/// `--player`, `--since` and the other options that choose games.
void add_filter_options(std::vector<Option>& options, GameFilter& filter);

}  // namespace kifu::tools
