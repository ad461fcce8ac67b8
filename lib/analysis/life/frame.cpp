#include "analysis/life/frame.hpp"

#include <algorithm>

#include "board/go/symmetry.hpp"
#include "record/go_game.hpp"

namespace kifu::go::life {
namespace {

/// Stones this near an edge, or nearer, use it as a wall.
constexpr int edge_reach = 3;
/// How far from its stones the defender may play, where that is open to the outside.
constexpr int farthest_reach = 3;
/// A chain with more liberties beyond all the stones around it is not enclosed.
constexpr int most_liberties_outside = 2;

/// The rectangle around some points; nothing for none.
std::optional<Setup> bounds_of(const PointSet& points) {
  std::optional<Setup> bounds;
  points.for_each([&bounds](Point point) {
    if (!bounds) bounds = {point, point};
    bounds->top_left = {std::min(bounds->top_left.x, point.x), std::min(bounds->top_left.y, point.y)};
    bounds->bottom_right = {std::max(bounds->bottom_right.x, point.x), std::max(bounds->bottom_right.y, point.y)};
  });
  return bounds;
}

/// In the order of `neighbour_offsets`, whether the stones lie against that edge.
std::array<bool, 4> edges_near(const Setup& bounds, Size size) {
  const std::array<int, 4> gaps{bounds.top_left.y, bounds.top_left.x, size.width - 1 - bounds.bottom_right.x,
                                size.height - 1 - bounds.bottom_right.y};
  std::array<bool, 4> is_near{};
  // On a small board, the far side is open however near it is.
  for (std::size_t side = 0; side < gaps.size(); ++side)
    is_near[side] = gaps[side] < edge_reach && gaps[side] <= gaps[3 - side] + 1;
  return is_near;
}

/// The octagon around some stones, with the straight way from each to the edges that they lie against.
PointSet hull_of(const PointGrid& grid, const PointSet& stones) {
  const Size size = grid.size();
  const std::array<bool, 4> is_near = edges_near(bounds_of(stones).value_or(Setup{}), size);
  constexpr std::array<Offset, 8> directions{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  PointSet hull = grid.all();
  for (const Offset direction : directions) {
    const auto extent = [&](Point point) { return point.x * direction.x + point.y * direction.y; };
    int farthest = -2 * largest_side;
    stones.for_each([&](Point point) {
      if (direction.y != 0 && is_near[direction.y < 0 ? 0 : 3])
        point.y = static_cast<std::uint8_t>(direction.y < 0 ? 0 : size.height - 1);
      if (direction.x != 0 && is_near[direction.x < 0 ? 1 : 2])
        point.x = static_cast<std::uint8_t>(direction.x < 0 ? 0 : size.width - 1);
      farthest = std::max(farthest, extent(point));
    });
    hull = hull.where([&](Point point) { return extent(point) <= farthest; });
  }
  return hull;
}

/// The defender's stones that the target could work with: those that only a point or two part from it.
PointSet group_around(const PointGrid& grid, Point target, const PointSet& own, const PointSet& vacant) {
  const PointSet near = grid.beside(own) & vacant;
  return grid.spread(PointSet{target}, own | near | (grid.beside(near) & vacant)) & own;
}

}  // namespace

std::optional<Color> inner_side(const Board& board) {
  const PointGrid grid{board.size()};
  const PointSet occupied = grid.all() - grid.with(board, Stone::none);
  const std::optional<Setup> bounds = bounds_of(occupied);
  if (!bounds) return std::nullopt;
  const std::array<bool, 4> is_near = edges_near(*bounds, board.size());
  // The stones that can be seen from an open side are mostly the wall. Those seen from an edge are mostly inside it.
  std::array<int, 2> votes{};
  std::array<int, 2> stones{};
  occupied.for_each([&](Point point) {
    const std::size_t color = index_of(color_of(board.at(point)));
    ++stones[color];
    for (std::size_t side = 0; side < is_near.size(); ++side) {
      std::optional<Point> seen = shifted(point, neighbour_offsets[side], board.size());
      int steps = 0;
      for (; seen && board.at(*seen) == Stone::none; ++steps)
        seen = shifted(*seen, neighbour_offsets[side], board.size());
      if (!seen && !is_near[side] && steps > 0) ++votes[color];
    }
  });
  if (stones[0] == 0 || stones[1] == 0 || votes[0] == votes[1]) return std::nullopt;
  return votes[0] < votes[1] ? Color::black : Color::white;
}

std::optional<Point> stone_of_largest_chain(const PointGrid& grid, const PointSet& stones) {
  PointSet largest;
  grid.for_each_part(stones, [&](const PointSet& chain) {
    if (chain.size() > largest.size()) largest = chain;
  });
  std::optional<Point> stone;
  largest.for_each([&stone](Point point) { stone = stone.value_or(point); });
  return stone;
}

std::optional<Framed> frame_region(const Board& board, const PointGrid& grid, Color defending, const PointSet& region,
                                   const PointSet& friends) {
  const std::optional<Setup> bounds = bounds_of(grid.around(region));
  const std::optional<Window> window =
      bounds ? Window::between(bounds->top_left, bounds->bottom_right, board.size()) : std::nullopt;
  if (!window) return std::nullopt;
  Framed framed{*window, {}, 0, defending};
  Situation& situation = framed.situation;
  for_each_point(*bounds, [&](Point point) {
    const Points bit = window->only(window->spot_of(point));
    if (!region.has(point)) {
      situation.safe[friends.has(point) ? defender : attacker] |= bit;
    } else if (board.at(point) != Stone::none) {
      situation.stones[framed.role_of(color_of(board.at(point)))] |= bit;
    }
  });
  for (const Role role : {attacker, defender}) {
    situation.stones[role] |= situation.safe[role];
    situation.safe[role] = window->spread(situation.safe[role], situation.stones[role]);
  }
  return framed;
}

std::optional<Framed> frame_group(const Board& board, Color defending, std::optional<Point> target, Width width) {
  const PointGrid grid{board.size()};
  const PointSet vacant = grid.with(board, Stone::none);
  const PointSet all_own = grid.with(board, stone_of(defending));
  const PointSet own = target ? group_around(grid, *target, all_own, vacant) : all_own;
  const PointSet others = grid.with(board, stone_of(opponent(defending)));
  const PointSet nearby = grid.around(grid.around(grid.around(own)));
  const PointSet hull = hull_of(grid, own | (others & nearby));
  // The wall is the chains that have liberties beyond all the stones. The defender's way leads through the others.
  const PointSet outside = grid.all() - hull;
  if (target && (grid.beside(grid.spread(PointSet{*target}, own)) & outside & vacant).size() > most_liberties_outside)
    return std::nullopt;
  const PointSet wall = grid.spread(others & (grid.beside(outside & vacant) | outside), others);
  const PointSet passable = vacant | (others - wall);

  // Both sides spread out at the same pace. What the defender reaches first is inside, and so is the edge below the
  // wall.
  const PointSet edge = grid.edge();
  PointSet inner = own;
  PointSet outer = outside & vacant;
  for (PointSet before; before != inner;) {
    before = inner;
    inner |= grid.beside(inner) & passable & ~outer;
    outer |= grid.beside(outer) & passable & ~inner & ~edge;
  }
  const auto within = [&](PointSet points, int steps) {
    for (; steps > 0; --steps) points |= grid.beside(points) & passable;
    return points;
  };
  const PointSet near_enough = within(own, farthest_reach);
  const PointSet open_ground = grid.spread(outside & vacant, passable - near_enough) - near_enough;
  const PointSet field = (inner - open_ground) | within(own, width.reach);
  const PointSet core = within(field, width.margin);

  // A chain of the attacker's can be captured unless it has two liberties outside.
  PointSet region = core;
  grid.for_each_part(grid.spread(grid.beside(core) & others, others) | (core & others), [&](const PointSet& chain) {
    const PointSet liberties = grid.beside(chain) & vacant;
    const bool is_safe = (liberties - core).size() >= 2 || (liberties - field).size() >= 3;
    region = is_safe ? region & ~chain : region | chain | liberties;
  });
  std::optional<Framed> framed = frame_region(board, grid, defending, region, {});
  if (!framed) return std::nullopt;
  const PointSet outskirts = (region - field) & vacant;
  framed->is_closed = ((grid.beside(region) - region) & vacant).empty() && outskirts.empty();
  outskirts.for_each([&](Point point) { framed->outskirts |= framed->window.only(framed->window.spot_of(point)); });
  return framed;
}

std::vector<Framed> frames_of(const Board& board, Color defending, std::optional<Point> target) {
  std::vector<Framed> frames;
  for (const Width width : {Width{1, 0}, Width{1, 1}, Width{2, 1}, Width{2, 2}}) {
    const std::optional<Framed> framed = frame_group(board, defending, target, width);
    if (!framed) break;
    frames.push_back(*framed);
    if (framed->is_closed) break;
  }
  return frames;
}

}  // namespace kifu::go::life
