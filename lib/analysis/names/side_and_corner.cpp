#include "analysis/names/side_and_corner.hpp"

namespace kifu::go::side {
namespace {

constexpr int corner_lines = 6;

/// The point on that line from both edges.
Offset on_diagonal(const EdgeDistances& place, int line) { return {line - place.left(), line - place.behind()}; }

int friends_in_corner(const View& view) {
  return view.friends_in(on_diagonal(view, 1), on_diagonal(view, corner_lines));
}
int enemies_in_corner(const View& view) {
  return view.enemies_in(on_diagonal(view, 1), on_diagonal(view, corner_lines));
}

/// The first stone along the side, on the second to fifth line.
struct Neighbour {
  /// In rows; 0 if there is none in sight.
  int distance = 0;
  /// Its x in the view.
  int x = 0;
  bool is_friend = false;
  bool is_enemy = false;
};

/// Looks ahead. Of two stones in one row, the one nearer the third line counts.
Neighbour scan(const View& view, int first = 1, int last = 7) {
  // A byte for each line.
  constexpr std::uint64_t first_row = 0x01010101U;
  constexpr std::uint64_t third_and_fourth_line = 0x00FFFF00U;
  const auto [friends, enemies] = view.stones_in({2 - view.left(), first}, {5 - view.left(), first + 7});
  const std::uint64_t stones = (friends | enemies) & first_row * ((2U << (last - first)) - 1);
  if (stones == 0) return {};
  const int row = std::countr_zero(stones | stones >> 8U | stones >> 16U | stones >> 24U);
  const std::uint64_t in_row = stones & first_row << row;
  const int nearest = std::countr_zero((in_row & third_and_fourth_line) != 0 ? in_row & third_and_fourth_line : in_row);
  const bool is_friend = (friends >> nearest & 1U) != 0;
  return {first + row, 2 + nearest / 8 - view.left(), is_friend, !is_friend};
}

}  // namespace

bool is_in_corner(const EdgeDistances& place) {
  return place.left() >= 3 && place.left() <= place.behind() && place.behind() <= corner_lines &&
         place.shorter_side() >= 13;
}

bool is_approach_point(const EdgeDistances& place) {
  // A distant approach stands one line outside the corner.
  const bool is_distant = place.behind() == corner_lines + 1 && place.shorter_side() >= 15;
  return is_on_side(place) && (is_distant || is_in_corner(place));
}

bool is_first_in_corner(const View& view) { return enemies_in_corner(view) == 0 && friends_in_corner(view) == 0; }
bool has_enemy_in_corner(const View& view) { return enemies_in_corner(view) > 0; }

// The usual corner points are on the third to fifth line from both edges.
bool approaches(const View& view) {
  return enemies_in_corner(view) == 1 && view.enemies_in(on_diagonal(view, 3), on_diagonal(view, 5)) == 1 &&
         (view.behind() <= corner_lines || (view.friends_within(3) == 0 && friends_in_corner(view) == 0));
}

bool encloses(const View& view) {
  return enemies_in_corner(view) == 0 && friends_in_corner(view) == 1 &&
         view.friends_in(on_diagonal(view, 3), on_diagonal(view, 5)) == 1;
}

bool is_on_side(const EdgeDistances& place) {
  return (place.left() == 3 || place.left() == 4) && place.left() == place.line();
}

bool invades(const View& view) {
  const Neighbour ahead = scan(view);
  if (!ahead.is_enemy) return false;
  const Neighbour behind = scan(view.reversed());
  return behind.is_enemy && ahead.distance + behind.distance <= 8;
}

bool pincers(const View& view) {
  const Neighbour prey = scan(view, 1, 4);
  if (!prey.is_enemy || prey.distance < 2) return false;
  // The prey is a few stones in two rows, which is no base, and the next stone beyond it is a friend.
  const int low = 2 - view.left();
  const int high = 5 - view.left();
  return view.enemies_in({low, prey.distance}, {high, prey.distance + 1}) <= 3 &&
         (view.friends_in({low, prey.distance + 1}, {high, prey.distance + 1}) > 0 ||
          scan(view, prey.distance + 2, prey.distance + 4).is_friend);
}

bool has_room_behind(const View& view) { return scan(view.reversed(), 1, 4).distance == 0; }

bool extends(const View& view) {
  const Neighbour base = scan(view.reversed(), 1, 6);
  if (!base.is_friend || base.distance < 2) return false;
  return base.distance >= 3 || (view.left() == 3 && base.x == 0 && scan(view, 1, 3).is_enemy);
}

bool splits(const View& view) {
  const Neighbour ahead = scan(view);
  if (!ahead.is_enemy || ahead.distance < 4) return false;
  const Neighbour behind = scan(view.reversed());
  return behind.is_enemy && behind.distance >= 4 && ahead.distance + behind.distance > 8;
}

}  // namespace kifu::go::side
