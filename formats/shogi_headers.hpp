#pragma once

#include "record/reading.hpp"

namespace kifu::shogi {

/// Interprets what a shogi reader has stored: the headers, which all formats keep under KIF's keys, and the ending.
void read_game_info(const Reading& reading);

/// The label after `encoding=` in the first line of a KIF, KI2 or CSA file, if that line starts with `comment_mark`.
std::string_view encoding_in_first_line(std::string_view bytes, char comment_mark);

}  // namespace kifu::shogi
