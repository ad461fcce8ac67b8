#pragma once

#include "go/shapes/view.hpp"

/// The names of moves in the corner and along the side, which look farther than a diagram can.
namespace kifu::go::side {

// In a corner, the view has its two edges on the left and behind.
bool takes_star_point(const View& view);
bool takes_three_four_point(const View& view);
bool takes_other_corner_point(const View& view);
bool invades_three_three(const View& view);
bool approaches(const View& view);
bool encloses(const View& view);

// Along a side, the view has the nearest edge on the left.
bool invades(const View& view);
bool pincers(const View& view);
bool extends(const View& view);
bool takes_big_point(const View& view);
bool splits(const View& view);

}  // namespace kifu::go::side
