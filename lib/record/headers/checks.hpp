#pragma once

#include "record/reading.hpp"

/// Headers that can be read and cannot be true.
namespace kifu {

/// Once the result is known: a game that has been played lies in the past.
void check_date_is_past(const Reading& reading, const Property* header);
void check_rank(const Reading& reading, const Property* header);
/// Once the size of the board is known: the komi and the margin must fit on it.
void check_go_points(const Reading& reading);

}  // namespace kifu
