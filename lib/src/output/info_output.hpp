#pragma once

#include <cstdint>
#include <string>

#include "batch/game_reader.hpp"
#include "output/style.hpp"

namespace kifu {

enum class InfoFormat : std::uint8_t { text, jsonl, csv };

/// What comes before the first row.
std::string info_header(InfoFormat format);
void append_info(std::string& out, const JudgedGame& game, InfoFormat format, const Style& style);

}  // namespace kifu
