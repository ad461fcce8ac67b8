#include "analysis/names/vital_point.hpp"

namespace kifu::go {

bool is_vital_point(const Scene& scene) {
  // An eye space has only one side's stones beside it.
  const OffsetSet near = OffsetSet::square(1);
  if ((scene.friends & near).empty() == (scene.enemies & near).empty()) return false;
  const OffsetSet wall = (scene.friends & near).empty() ? scene.enemies : scene.friends;
  const OffsetSet others = (scene.friends | scene.enemies) - wall;
  const EdgeDistances place{scene.edges, Symmetry{0}};
  const auto is_open = [&](Offset offset) { return !wall.has(offset) && place.line_at(offset.x, offset.y) > 0; };

  // The space is the move, the arms beside it, and at most one more point that makes a square with two arms.
  int arms = 0;
  OffsetSet corners;
  for (const Offset arm : neighbour_offsets) {
    if (!is_open(arm)) continue;
    ++arms;
    if (is_open({2 * arm.x, 2 * arm.y})) return false;
    for (const Offset side : {Offset{arm.y, arm.x}, Offset{-arm.y, -arm.x}}) {
      const Offset corner{arm.x + side.x, arm.y + side.y};
      if (!is_open(corner)) continue;
      if (!is_open(side) || others.has(corner) || is_open({corner.x + arm.x, corner.y + arm.y})) return false;
      corners |= OffsetSet{corner};
    }
  }
  // Four points in a square are one eye whoever plays.
  return corners.size() <= 1 && arms - corners.size() >= 2;
}

}  // namespace kifu::go
