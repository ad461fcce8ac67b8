#include "analysis/count/weak_groups.hpp"

#include <cmath>

#include "board/go/point_grid.hpp"

namespace kifu::go {
namespace {

/// With more territory than this, a group's life is not in question; with fewer stones, nor is its death.
constexpr int most_room = 6;
constexpr int fewest_stones = 5;
/// For the neutral points around a group.
constexpr int surroundings = 8;

/// Whether `holds(const PointSet&)` for some of the points that hang together. A diagonal holds unless the `cutting`
/// stones stand on both points beside it.
bool any_group(const PointGrid& grid, const PointSet& points, const PointSet& cutting, auto holds) {
  PointSet seen;
  bool is_found = false;
  grid.for_each_part(points, [&](PointSet group) {
    if (is_found || !(group & seen).empty()) return;
    for (PointSet before; before != group;) {
      before = group;
      const PointSet diagonal = grid.left_and_right(grid.above_and_below(group) - cutting) |
                                grid.above_and_below(grid.left_and_right(group) - cutting);
      group |= grid.spread(diagonal & points, points);
    }
    seen |= group;
    is_found = holds(group);
  });
  return is_found;
}

}  // namespace

bool one_group_could_change(const GameCount& count, double points) {
  const PointGrid grid{count.size};
  const Holdings& loser = count.holdings[points > 0 ? 1 : 0];
  const Holdings& gainer = count.holdings[points > 0 ? 0 : 1];
  const auto is_between = [&](int least, int most) { return std::abs(points) >= least && std::abs(points) <= most; };
  const auto could_die = [&](const PointSet& group) {
    const int size = group.size();
    return size >= fewest_stones && (group - loser.living).size() <= most_room &&
           is_between(2 * size - 2, 2 * size + surroundings);
  };
  // From a seki to life with as much room again.
  const auto could_live = [&](const PointSet& group) {
    const int stones = group.size();
    return stones >= fewest_stones && is_between(2 * stones - 2, 4 * stones);
  };
  return any_group(grid, loser.living | loser.territory | loser.captives, gainer.living, could_die) ||
         any_group(grid, loser.captives, loser.living, could_live);
}

}  // namespace kifu::go
