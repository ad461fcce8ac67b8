#include "analysis/life/window.hpp"

#include "record/go_game.hpp"

namespace kifu::go::life {

std::optional<Window> Window::between(Point top_left, Point bottom_right, Size board) {
  Window window;
  window.origin_ = top_left;
  window.stride_ = bottom_right.x - top_left.x + 2;
  if (window.stride_ * (bottom_right.y - top_left.y + 1) > no_spot) return std::nullopt;
  for_each_point(Setup{top_left, bottom_right}, [&](Point point) {
    const Points bit = window.spots_[window.spot_of(point)].itself = Points{1} << window.spot_of(point);
    window.all_ |= bit;
    const bool is_at_side = point.x == 0 || point.x == board.width - 1;
    const bool is_at_end = point.y == 0 || point.y == board.height - 1;
    if (is_at_side || is_at_end) window.edge_ |= bit;
    if (is_at_side && is_at_end) window.corner_ |= bit;
  });
  for (Surroundings& spot : window.spots_)
    spot = {spot.itself, window.beside(spot.itself), window.count_at_corners(spot.itself).once};
  return window;
}

}  // namespace kifu::go::life
