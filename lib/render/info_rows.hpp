#pragma once

#include <cstdint>
#include <string>

#include "document/game_reader.hpp"
#include "render/rows.hpp"
#include "render/style.hpp"

namespace kifu {

/// What comes before the first row.
std::string info_header(RowFormat format);
void append_info(std::string& out, const LoadedGame& game, RowFormat format, const Style& style);

/// docs/columns.md
std::string columns_as_markdown();

}  // namespace kifu
