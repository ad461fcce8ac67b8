#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "record/writing.hpp"

/// What the shogi writers share.
namespace kifu::shogi {

struct Field {
  std::string_view key;
  std::string_view value;
};

/// The headers to write, under KIF's keys. `手合割` is left to the writer, which derives it from the start position.
std::vector<Field> fields_of(const Record& record);

/// The winner as the header `勝者` gives it, for an ending that the format has no word for; empty if that is not
/// needed.
std::string_view winner_header(const Record& record);

/// Whether the handicap's name alone gives the start in every program. Some lack those of 3, 5 and 7 pieces, and then
/// assume the even start in silence.
bool starts_from_preset(const Game& game);
bool starts_even(const Game& game);
/// The value of `手合割` to write above a diagram; empty for none.
std::string_view handicap_header(const Record& record);

/// The text with `\n` for each line break, as KIF and CSA write one in a header.
std::string on_one_line(std::string_view text);
/// The lines of a comment; at least one.
std::vector<std::string_view> lines_of(std::string_view text);

/// The ending of the main line; null if it has none.
const Entry* main_ending(const ResolvedGame& resolved);

void count_note(const Property& note, Losses& losses);
/// Counts the headers, and the notes, times and ending of the main line, for a format that holds only moves.
void count_all_but_moves(const Writing& writing);

}  // namespace kifu::shogi
