#pragma once

#include <cstdint>

#include "record/go_game.hpp"

namespace kifu::go {

/// Where the sixth and seventh stones' pair of side stars is.
enum class SideStars : std::uint8_t { left_and_right, top_and_bottom };

/// Puts the stones that Asian servers imply into the root; their third stone is at the top left.
/// False if they have no placement for that count and board.
bool place_fixed_handicap(Game& game, int count, Span span, SideStars sides = SideStars::left_and_right);

}  // namespace kifu::go
