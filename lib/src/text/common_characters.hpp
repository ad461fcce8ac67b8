#pragma once

#include <cstdint>

namespace kifu {

enum class Familiarity : std::uint8_t { other, everyday, game_word };

/// How usual a Han character or Hangul syllable is in game records: in headers, players' names and commentary.
Familiarity familiarity_of(char32_t code);

}  // namespace kifu
