#pragma once

#include <optional>
#include <vector>

#include "analysis/life/fight.hpp"
#include "board/go/point_grid.hpp"

/// Where a fight takes place, and who defends.
namespace kifu::go::life {

/// A fight that has been cut out of a board. All around it counts as stones that cannot be captured.
struct Framed {
  Window window;
  Situation situation;
  /// Points around the fight, on which only stones that are short of liberties are attacked or saved.
  Points outskirts = 0;
  Color defending = Color::black;
  /// Nothing had to be assumed, since the attacker's stones leave no gap.
  bool is_closed = false;

  Role role_of(Color color) const { return color == defending ? defender : attacker; }
};

/// The side whose stones lie inside the other's in a diagram; nothing if that is not evident.
std::optional<Color> inner_side(const Board& board);

std::optional<Point> stone_of_largest_chain(const PointGrid& grid, const PointSet& stones);

/// How much room a frame leaves outside the gaps in a wall.
struct Width {
  /// How far from its stones the defender may go in any direction.
  int reach;
  /// How deep the outskirts are.
  int margin;
};

/// Frames the stones of a side, or only the group around `target`. Nothing if the fight is too large, or
/// the target stands in the open.
std::optional<Framed> frame_group(const Board& board, Color defending, std::optional<Point> target, Width width);

/// Ever wider ones, up to one that is closed or too large. The narrowest is the quickest to search, and the hardest on
/// the defender.
std::vector<Framed> frames_of(const Board& board, Color defending, std::optional<Point> target);

/// Frames a region, around which `friends` are the defender's safe stones and all else the attacker's.
std::optional<Framed> frame_region(const Board& board, const PointGrid& grid, Color defending, const PointSet& region,
                                   const PointSet& friends);

}  // namespace kifu::go::life
