#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/game_reader.hpp"

/// Some records say a thing twice, and would contradict themselves if only one header were changed.
namespace kifu {

/// The keys of the headers that must go when the one with that key gets a new value, or with an empty one is removed.
std::vector<std::string> keys_outdated_by(const LoadedGame& game, std::string_view key, std::string_view value);

/// A header that still gives the day which the game had before; null if there is none.
const Property* header_with_day(const Record& record, const Date& day);

/// When a shogi game ends, once its start has moved. Nothing if the text of the end can stay.
std::optional<Date> moved_end(std::string_view end_text, const std::optional<Date>& old_start, const Date& start);

/// For shogi-server's remark `'$END_TIME:2006/04/28 08:11:15`.
std::optional<Edit> end_remark_edit(const LoadedGame& game, const std::optional<Date>& old_start, const Date& start);

/// Gives a side its present name in shogi-server's remark `'summary:toryo:ann win:bob lose`.
std::optional<Edit> summary_edit(const LoadedGame& game, Color side, std::string_view old_name, Winner winner);

/// `KM` for a key that relays or old programs write in its place, and so on. Any other key is its own.
std::string_view standard_key(std::string_view key);

}  // namespace kifu
