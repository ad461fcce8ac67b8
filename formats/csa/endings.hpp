#pragma once

#include <optional>
#include <string_view>

#include "record/resolved_game.hpp"

namespace kifu::csa {

/// The ending that follows `%` in CSA, and that JKF calls `special`.
std::optional<shogi::Stop> ending_named(std::string_view word);
/// The word for an ending and its winner; empty if there is none.
std::string_view word_for(const shogi::Entry& ending);
/// V2.2 and JKF have no word for the move limit, and call that a draw.
std::string_view word_before_v3(std::string_view word, Losses& losses);

/// Whether the word is the start of an ending, as in a file that was cut.
bool is_part_of_ending(std::string_view word);

/// A last line that a server or scraper added: `#RESIGN`, `SENTE_WIN_TORYO`. The stop is unknown where the word says
/// nothing about the game, as `#WIN` does not without knowing whose log it is.
std::optional<shogi::Stop> server_word(std::string_view line);

/// shogi-server's closing comment, from after `summary:`: `toryo:A win:B lose`.
std::optional<shogi::Stop> server_summary(std::string_view text, std::string_view black, std::string_view white);

}  // namespace kifu::csa
