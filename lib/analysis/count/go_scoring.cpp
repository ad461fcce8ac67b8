#include "analysis/count/go_scoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "analysis/count/playouts.hpp"
#include "board/go/point_grid.hpp"

namespace kifu::go {
namespace {

/// The usual one first.
std::vector<int> handicap_bonuses(HandicapBonus bonus, int stones) {
  const int all_but_one = std::max(0, stones - 1);
  switch (bonus) {
    case HandicapBonus::each_stone: return {stones};
    case HandicapBonus::all_but_one: return {all_but_one};
    case HandicapBonus::as_the_program_likes: return {stones, all_but_one, 0};
    case HandicapBonus::one_point: return {1};
    default: return {0};
  }
}

/// What white gains by the tax and the first pass; nothing if that cannot be said.
std::optional<double> gain_of_white(const RuleSet& rules, const Count& count) {
  double gain = 0;
  if (rules.counts_area() && rules.tax != Tax::none) gain += count.seki_eyes;
  if (!rules.counts_area() && rules.tax == Tax::none) gain -= count.seki_eyes;
  if (rules.tax == Tax::all) {
    if (!count.groups) return std::nullopt;
    gain += 2 * *count.groups;
  }
  const bool white_passes_first = count.first_to_pass == Color::white;
  if (rules.first_pass == FirstPass::half_point) gain += white_passes_first ? 0.5 : -0.5;
  if (rules.first_pass == FirstPass::point_if_white && white_passes_first) gain += 1;
  return gain;
}

/// KataGo's territory rules end a game in three phases, each closed by two passes. In the last one, dead stones are
/// captured at no cost. Black's moves in it, less white's.
int free_moves(const Game& game) {
  if (game.rules.family != RuleFamily::katago) return 0;
  int closed_phases = 0;
  int passes = 0;
  int moves = 0;
  for (const NodeId id : main_line(game.tree)) {
    const Move move = game.tree[id].step.move;
    if (move.action == Action::play) {
      passes = 0;
      if (closed_phases >= 2) moves += sign_of(stone_of(move.color));
    } else if (move.action == Action::pass && ++passes % 2 == 0) {
      ++closed_phases;
    }
  }
  return moves;
}

Color next_to_move(const Game& game) {
  Color next = Color::black;
  for (const NodeId id : main_line(game.tree)) {
    if (game.tree[id].step.is_move()) next = opponent(game.tree[id].step.move.color);
  }
  return next;
}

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

std::optional<Color> first_to_pass(const Game& game) {
  for (const NodeId id : main_line(game.tree)) {
    if (game.tree[id].step.move.action == Action::pass) return game.tree[id].step.move.color;
  }
  return std::nullopt;
}

std::vector<WayToCount> ways_to_count(const Game& game, const Count& count) {
  const RuleSet& rules = game.rules;
  std::vector<WayToCount> ways;
  const auto add = [&](bool is_by_area, int lead, HandicapBonus bonus, double gain) {
    for (const int points : handicap_bonuses(bonus, game.handicap))
      ways.push_back({is_by_area, lead - gain - points, gain + points});
  };
  if (!rules.is_named() && count.by_territory) {
    add(false, *count.by_territory, HandicapBonus::none, 0);
    add(true, count.by_area, HandicapBonus::as_the_program_likes, 0);
  }
  const std::optional<double> gain = gain_of_white(rules, count);
  if (!rules.is_known() || !gain) return ways;
  if (rules.counts_area()) add(true, count.by_area, rules.handicap_bonus, *gain);
  if (!count.by_territory) return ways;
  if (rules.scoring == Scoring::territory)
    add(false, *count.by_territory, rules.handicap_bonus, *gain - free_moves(game));
  if (rules.scoring == Scoring::area_or_pass_stones)
    add(false, *count.by_territory + count.pass_stones, HandicapBonus::none, 0);
  return ways;
}

std::optional<Count> count_marked(const Game& game, const Board& final) {
  PointsBySide marks;
  for (const Setup& area : game.territory) {
    if (!game.size.contains(area.bottom_right)) return std::nullopt;
    for_each_point(area, [&](Point point) { marks[index_of(color_of(area.stone))].add(point); });
  }
  if (!(marks[0] & marks[1]).empty()) return std::nullopt;
  const PointGrid grid{game.size};
  const PointsBySide alive{grid.with(final, Stone::black) - marks[1], grid.with(final, Stone::white) - marks[0]};
  const PointsBySide enclosed = grid.enclosed_by(alive);
  // The marks differ from what the stones enclose at an eye in seki, or if the marking was left half done.
  if (enclosed != PointsBySide{marks[0] - alive[0], marks[1] - alive[1]}) return std::nullopt;
  const int territory = enclosed[0].size() - enclosed[1].size();
  const int living = alive[0].size() - alive[1].size();
  Count count{.by_area = territory + living, .first_to_pass = first_to_pass(game).value_or(next_to_move(game))};
  if (const std::optional<Placed> placed = placed_on_main_line(game)) {
    // Every stone that was placed and does not live is a prisoner.
    count.by_territory = territory - (placed->stones[0] - placed->stones[1] - living);
    count.pass_stones = placed->pass_stones;
  }
  return count;
}

}  // namespace kifu::go
