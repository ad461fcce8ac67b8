#include "analysis/count/go_scoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "board/go/point_grid.hpp"

namespace kifu::go {
namespace {

/// 1 for black and -1 for white, so that sums are black's lead.
int sign_of(Stone stone) { return (stone == Stone::black ? 1 : 0) - (stone == Stone::white ? 1 : 0); }

}  // namespace

std::optional<Placed> placed_on_main_line(const Game& game) {
  Placed placed;
  std::optional<Color> last;
  Board setup_board{game.size};
  for (const NodeId id : main_line(game.tree)) {
    const Step& step = game.tree[id].step;
    for (const Setup& setup : game.setups_of(step)) {
      if (last || setup.stone != Stone::black) return std::nullopt;
      apply(setup, setup_board);
    }
    if (!step.is_move()) continue;
    last = step.move.color;
    if (step.move.action == Action::play) ++placed.stones[index_of(step.move.color)];
    if (step.move.action == Action::pass) placed.pass_stones += sign_of(stone_of(step.move.color));
  }
  for_each_point(whole_board(game.size), [&](Point point) { placed.stones[0] += sign_of(setup_board.at(point)); });
  placed.pass_stones = (last == Color::black ? 1 : 0) - placed.pass_stones;
  return placed;
}

std::vector<WayToCount> ways_to_count(const Game& game, const Count& count) {
  const WayToCount territory{false, count.by_territory};
  const auto area = [&](int compensation) {
    return WayToCount{true, count.by_area - std::max(0, compensation), std::max(0, compensation)};
  };
  const int stones = game.handicap;
  switch (game.rules.scoring) {
    case Scoring::territory: return {territory};
    case Scoring::area: return {area(0)};
    case Scoring::area_less_handicap: return {area(stones)};
    case Scoring::area_or_pass_stones: return {area(stones - 1), {false, territory.lead + count.pass_stones}};
    case Scoring::area_as_the_program_likes: return {area(stones), area(stones - 1), area(0)};
    case Scoring::unknown: return {territory, area(stones), area(stones - 1), area(0)};
    case Scoring::stones:
      if (count.groups) return {{true, count.by_area - 2 * *count.groups, 2 * *count.groups}};
      return {};
    default: return {};
  }
}

std::string as_result(double lead) {
  return lead == 0 ? "0" : fmt::format("{}+{:g}", lead > 0 ? 'B' : 'W', std::abs(lead));
}

std::optional<Count> count_marked(const Game& game, const Board& final) {
  PointsBySide marks;
  for (const Setup& area : game.territory) {
    if (!game.size.contains(area.bottom_right)) return std::nullopt;
    for_each_point(area, [&](Point point) { marks[index_of(color_of(area.stone))].add(point); });
  }
  const std::optional<Placed> placed = placed_on_main_line(game);
  if (!placed || !(marks[0] & marks[1]).empty()) return std::nullopt;
  const PointGrid grid{game.size};
  const PointsBySide alive{grid.with(final, Stone::black) - marks[1], grid.with(final, Stone::white) - marks[0]};
  const PointsBySide enclosed = grid.enclosed_by(alive);
  // The marks differ from what the stones enclose at an eye in seki, or if the marking was left half done.
  if (enclosed != PointsBySide{marks[0] - alive[0], marks[1] - alive[1]}) return std::nullopt;
  const int territory = enclosed[0].size() - enclosed[1].size();
  const int living = alive[0].size() - alive[1].size();
  // Every stone that was placed and does not live is a prisoner.
  return Count{territory - (placed->stones[0] - placed->stones[1] - living), territory + living, placed->pass_stones};
}

}  // namespace kifu::go
