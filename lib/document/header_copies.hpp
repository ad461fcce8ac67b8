#pragma once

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

}  // namespace kifu
