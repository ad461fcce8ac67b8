#pragma once

#include <cstdint>
#include <string>

#include "batch/game_reader.hpp"
#include "output/rows.hpp"
#include "output/style.hpp"

namespace kifu {

/// What comes before the first row.
std::string info_header(RowFormat format);
void append_info(std::string& out, const JudgedGame& game, RowFormat format, const Style& style);

}  // namespace kifu
