#include "analysis/count/weak_groups.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kifu::go {
namespace {

/// With more territory than this, a group's life is not in question; with fewer stones, nor is its death.
constexpr int most_room = 6;
constexpr int fewest_stones = 5;
/// For the neutral points around a group.
constexpr int surroundings = 8;

/// Takes the points with those signs that hang together with the first off the rows, and returns their signs.
/// A diagonal holds unless the `cutting` stones stand on both points beside it.
std::string take_group(std::string& rows, int first, std::string_view signs, char cutting) {
  const int stride = static_cast<int>(std::min(rows.find('/'), rows.size())) + 1;
  const auto at = [&rows](int point) {
    return point < 0 || point >= std::ssize(rows) ? '/' : rows[static_cast<std::size_t>(point)];
  };
  std::string group;
  for (std::vector<int> open{first}; !open.empty();) {
    const int point = open.back();
    open.pop_back();
    if (signs.find(at(point)) == std::string_view::npos) continue;
    group += std::exchange(rows[static_cast<std::size_t>(point)], '.');
    for (const int down : {-stride, 0, stride}) {
      for (const int right : {-1, 0, 1}) {
        if (at(point + down) != cutting || at(point + right) != cutting) open.push_back(point + down + right);
      }
    }
  }
  return group;
}

}  // namespace

bool one_group_could_change(const GameCount& count, double points) {
  // The signs of the side that would lose points: its stones, its territory and the dead stones in it.
  const std::string_view signs = points > 0 ? "O-x" : "X+o";
  const char other_stone = points > 0 ? 'X' : 'O';
  const auto is_between = [&](std::ptrdiff_t least, std::ptrdiff_t most) {
    return std::abs(points) >= static_cast<double>(least) && std::abs(points) <= static_cast<double>(most);
  };
  std::string living = count.marked_rows;
  std::string dead = count.marked_rows;
  for (int point = 0; point < std::ssize(living); ++point) {
    const std::string group = take_group(living, point, signs, other_stone);
    const std::ptrdiff_t size = std::ssize(group);
    if (size >= fewest_stones && size - std::ranges::count(group, signs[0]) <= most_room &&
        is_between(2 * size - 2, 2 * size + surroundings))
      return true;
    // From a seki to life with as much room again.
    const std::ptrdiff_t stones = std::ssize(take_group(dead, point, signs.substr(2), signs[0]));
    if (stones >= fewest_stones && is_between(2 * stones - 2, 4 * stones)) return true;
  }
  return false;
}

}  // namespace kifu::go
