#include "go/shapes/side.hpp"

namespace kifu::go::side {
namespace {

constexpr int corner_lines = 6;

struct Corner {
  int friends = 0;
  int enemies = 0;
  /// Stones on one of the usual corner points, the third to fifth line from both edges.
  int settled_friends = 0;
  int settled_enemies = 0;
};

bool is_in_corner(const View& view) {
  return view.left() >= 3 && view.left() <= view.behind() && view.behind() <= corner_lines && view.shorter_side() >= 13;
}

Corner corner_of(const View& view) {
  Corner corner;
  const int left = view.left();
  const int behind = view.behind();
  for (int a = 1; a <= corner_lines; ++a) {
    for (int b = 1; b <= corner_lines; ++b) {
      if (view.is_vacant(a - left, b - behind)) continue;
      const bool is_friend = view.is_friend(a - left, b - behind);
      ++(is_friend ? corner.friends : corner.enemies);
      if (a >= 3 && a <= 5 && b >= 3 && b <= 5) ++(is_friend ? corner.settled_friends : corner.settled_enemies);
    }
  }
  return corner;
}

bool is_first_in_corner(const View& view) {
  if (!is_in_corner(view)) return false;
  const Corner corner = corner_of(view);
  return corner.friends + corner.enemies == 0;
}

bool is_on_side(const View& view) {
  return (view.left() == 3 || view.left() == 4) && view.left() == view.line() && view.enemy_diagonals() == 0;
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

/// Of two stones in one row, the one nearer the third line counts.
Neighbour scan(const View& view, int direction, int first = 1, int last = 7) {
  const int left = view.left();
  for (int distance = first; distance <= last; ++distance) {
    for (const int line : {3, 4, 2, 5}) {
      const int x = line - left;
      const bool is_friend = view.is_friend(x, distance * direction);
      if (is_friend || view.is_enemy(x, distance * direction)) return {distance, x, is_friend, !is_friend};
    }
  }
  return {};
}

}  // namespace

bool takes_star_point(const View& view) { return view.left() == 4 && view.behind() == 4 && is_first_in_corner(view); }
bool takes_three_four_point(const View& view) {
  return view.left() == 3 && view.behind() == 4 && is_first_in_corner(view);
}
bool takes_other_corner_point(const View& view) { return view.behind() != 4 && is_first_in_corner(view); }

bool invades_three_three(const View& view) {
  return view.left() == 3 && view.behind() == 3 && is_in_corner(view) && view.friends_within(2) == 0 &&
         corner_of(view).enemies > 0;
}

bool approaches(const View& view) {
  // A distant approach stands one line outside the corner.
  const bool is_distant =
      view.left() >= 3 && view.behind() == corner_lines + 1 && view.shorter_side() >= 15 && view.friends_within(3) == 0;
  if (view.left() > 4 || !(is_distant || is_in_corner(view)) || view.enemy_diagonals() > 0 ||
      view.friends_within(2) > 0)
    return false;
  const Corner corner = corner_of(view);
  return corner.enemies == 1 && corner.settled_enemies == 1 && (!is_distant || corner.friends == 0);
}

bool encloses(const View& view) {
  if (view.left() > 4 || !is_in_corner(view)) return false;
  const Corner corner = corner_of(view);
  return corner.enemies == 0 && corner.friends == 1 && corner.settled_friends == 1;
}

bool invades(const View& view) {
  if (!is_on_side(view) || view.friends_within(2) > 0) return false;
  const Neighbour ahead = scan(view, 1);
  if (!ahead.is_enemy) return false;
  const Neighbour behind = scan(view, -1);
  return behind.is_enemy && ahead.distance + behind.distance <= 8;
}

bool pincers(const View& view) {
  if (!is_on_side(view) || view.ahead() < 7) return false;
  const Neighbour prey = scan(view, 1, 1, 4);
  if (!prey.is_enemy || prey.distance < 2 || !view.is_single(prey.x, prey.distance)) return false;
  const Neighbour anvil = scan(view, 1, prey.distance + 1, prey.distance + 3);
  if (!anvil.is_friend || scan(view, -1, 1, 2).is_friend) return false;
  int enemies = 0;
  for (int y = 1; y <= anvil.distance; ++y) {
    for (int line = 1; line <= 7; ++line) enemies += view.is_enemy(line - view.left(), y) ? 1 : 0;
  }
  return enemies <= 2;
}

bool extends(const View& view) {
  if (!is_on_side(view) || view.ahead() < 5 || view.behind() < 5) return false;
  const Neighbour base = scan(view, -1, 1, 6);
  if (!base.is_friend || base.distance < 2) return false;
  return base.distance >= 3 || (view.left() == 3 && base.x == 0 && scan(view, 1, 1, 3).is_enemy);
}

bool takes_big_point(const View& view) {
  return is_on_side(view) && view.ahead() >= 7 && view.behind() >= 7 && view.friends_within(2) == 0;
}

bool splits(const View& view) {
  if (view.left() != 3 || !is_on_side(view)) return false;
  const Neighbour ahead = scan(view, 1);
  if (!ahead.is_enemy || ahead.distance < 4) return false;
  const Neighbour behind = scan(view, -1);
  return behind.is_enemy && behind.distance >= 4 && ahead.distance + behind.distance > 8;
}

}  // namespace kifu::go::side
