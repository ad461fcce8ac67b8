#pragma once

#include <cstdint>

#include "record/reading.hpp"

namespace kifu::sgf {

enum class Dialect : std::uint8_t { common, fox, ours };

/// Interprets the game-info properties of the main line. The Go servers' formats are read into the same properties.
Dialect read_game_info(const Reading& reading);

/// The `AP` of the files that we write. Their komi and margins are in points, whatever else of a dialect they keep.
inline constexpr std::string_view our_program = "kifu-tools";

/// Fox lets the `\u003c` of its JSON into names.
std::string without_json_escapes(std::string_view value);

/// Live relays have names of their own for `EV`, `DT`, `KM` and `HA`. Which of those the property stands for, if any.
std::string_view relay_meaning(const Property& property);

/// Adds a root property for a reader of another format, unless the text is blank.
void add_root_property(const Reading& reading, std::string_view name, std::string_view text, std::string_view where);

}  // namespace kifu::sgf
