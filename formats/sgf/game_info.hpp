#pragma once

#include <cstdint>

#include "record/reading.hpp"

namespace kifu::sgf {

enum class Dialect : std::uint8_t { common, fox, ours };

/// Interprets the game-info properties of the main line. The Go servers' formats are read into the same properties.
Dialect read_game_info(const Reading& reading);

/// Adds a root property for a reader of another format, unless the text is blank.
void add_root_property(const Reading& reading, std::string_view name, std::string_view text, std::string_view where);

}  // namespace kifu::sgf
