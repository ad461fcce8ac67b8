#pragma once

#include "analysis/names/view.hpp"

/// The names of moves in the corner and along the side, which look farther than a diagram can.
namespace kifu::go::side {

// In a corner, the view has its two edges on the left and behind.
bool is_in_corner(const EdgeDistances& place);
bool is_approach_point(const EdgeDistances& place);
bool is_first_in_corner(const View& view);
bool has_enemy_in_corner(const View& view);
bool approaches(const View& view);
bool encloses(const View& view);

// Along a side, the view has the nearest edge on the left.
bool is_on_side(const EdgeDistances& place);
bool invades(const View& view);
bool pincers(const View& view);
bool has_room_behind(const View& view);
bool extends(const View& view);
bool splits(const View& view);

}  // namespace kifu::go::side
