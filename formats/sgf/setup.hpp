#pragma once

#include <optional>

#include "record/reading.hpp"

/// The board that the properties of a parsed tree describe.
namespace kifu::sgf {

/// `pd`, or the rectangle `aa:cd` with its corners in either order.
std::optional<go::Setup> parse_rectangle(std::string_view value);

bool read_size(const Reading& reading);
bool read_setup(const Reading& reading);

/// Old Fox files give `HA`, no stones, and white's move first.
void add_implied_handicap(const Reading& reading);

/// `TB` and `TW` at the end of the main line.
void read_territory(const Reading& reading);

}  // namespace kifu::sgf
