#include "analysis/count/game_count.hpp"

#include <algorithm>
#include <limits>

#include "analysis/count/moves_for_life.hpp"
#include "record/main_line.hpp"

namespace kifu::go {
namespace {

/// How often the last moves are played, each time in another order.
constexpr int orders = 7;
/// A count is not sure with more moves than this left that gain something.
constexpr int most_endgame_moves = 4;
/// Where both have passed, a few points that were left open do not change the count.
constexpr int most_open_points = 24;
constexpr int disputed_ownership = 30;
constexpr int most_spread = 1;
constexpr int checking_playouts = 24;
constexpr int most_disputed_at_end = 2;
constexpr int disputed_at_end = 40;
/// With so many moves left that gain or cost a point, players often come out a point away from orders that agree.
constexpr int moves_of_doubt = 2;
constexpr int own_ground = 50;

struct Tally {
  Territory territory;
  std::array<int, 2> points{};
  std::array<int, 2> living{};
  std::array<int, 2> area{};
  /// Stones that were put on the board after the end of the record.
  std::array<int, 2> added{};
  int endgame_moves = 0;
  int lost_stones = 0;
  JudgedBoard end;

  /// Before the stones that the record has played are taken into account.
  int lead() const { return points[0] - points[1] + living[0] - living[1] - added[0] + added[1]; }
  int damage() const { return lost_stones + 2 * (territory.seki_eyes[0] | territory.seki_eyes[1]).size(); }
};

Tally tally_of(const JudgedBoard& start, const JudgedBoard& end, const Territory& territory) {
  Tally tally{.territory = territory, .end = end};
  const PointSet changed =
      end.board.points_where([&](Cell cell) { return start.board.at(cell) != end.board.at(cell); });
  for (std::size_t side = 0; side < 2; ++side) {
    tally.points[side] = territory.outside_seki[side].size();
    tally.living[side] = territory.living[side].size();
    tally.area[side] = tally.living[side] + territory.enclosed[side].size();
    tally.added[side] = (territory.living[side] & changed).size();
  }
  return tally;
}

Tally with_moves_for_life(const JudgedBoard& start, const Tally& filled) {
  JudgedBoard end = filled.end;
  return add_moves_for_life(start.board, end, filled.territory) ? tally_of(start, end, territory_of(end)) : filled;
}

/// After a few moves, nearly all of the board is nobody's, or is enclosed by a handful of stones.
bool is_mostly_played(const Tally& tally) {
  const Size size = tally.end.board.size();
  const auto [least, most] = std::minmax(tally.points[0], tally.points[1]);
  return 3 * (tally.area[0] + tally.area[1]) > 2 * size.width * size.height &&
         least + std::max(tally.living[0], tally.living[1]) > most / 4;
}

int count_disputed_points(const Tally& tally, const Ownership& ownership, int least) {
  const auto ownership_at = [&](Point point) { return ownership[tally.end.board.cell_of(point)]; };
  const auto& [black, white] = tally.territory.outside_seki;
  return black.where([&](Point point) { return ownership_at(point) < least; }).size() +
         white.where([&](Point point) { return -ownership_at(point) < least; }).size();
}

/// The stones that were added on points which were already their side's.
int count_defensive_moves(const JudgedBoard& start, const JudgedBoard& end, const Ownership& ownership) {
  const auto is_defensive = [&](Cell cell) {
    return start.board.is_vacant(cell) && end.is_living[cell] &&
           ownership[cell] * (end.board.at(cell) == Stone::black ? 1 : -1) > own_ground;
  };
  return end.board.points_where(is_defensive).size();
}

void mark_board(const JudgedBoard& judged, const Territory& territory, GameCount& count) {
  const ChainBoard& board = judged.board;
  count.size = board.size();
  auto& [black, white] = count.holdings;
  for_each_point(whole_board(board.size()), [&](Point point) {
    const Cell cell = board.cell_of(point);
    const auto mark = [&](PointSet& points, char sign) {
      points.add(point);
      count.marked_rows += sign;
    };
    if (point.x == 0 && point.y > 0) count.marked_rows += '/';
    const bool is_black = board.at(cell) == Stone::black;
    if (judged.is_living[cell]) return is_black ? mark(black.living, 'X') : mark(white.living, 'O');
    if (board.has_stone(cell)) {
      count.dead.push_back(point);
      return is_black ? mark(white.captives, 'x') : mark(black.captives, 'o');
    }
    if (territory.outside_seki[0].has(point)) return mark(black.territory, '+');
    if (territory.outside_seki[1].has(point)) return mark(white.territory, '-');
    count.marked_rows += '.';
  });
}

}  // namespace

bool ends_with_passes(const Game& game) {
  int passes = 0;
  for (const NodeId id : main_line(game.tree)) {
    const Action action = game.tree[id].step.move.action;
    if (action != Action::none) passes = action == Action::pass ? passes + 1 : 0;
  }
  return passes >= 2;
}

GameCount count_game(const Game& game) {
  const Reached last = position_after(game, std::numeric_limits<int>::max());
  Dice dice{hash_of(last.board.rows())};
  JudgedBoard judged{ChainBoard{last.board}};
  const StoneStatus status = judge_stones(last.board, judged.board, dice);
  for (Cell cell = 0; cell < judged.board.cell_count(); ++cell)
    judged.is_living.push_back(judged.board.has_stone(cell) && !status.is_dead[cell]);

  const bool is_agreed = ends_with_passes(game);
  std::vector<Tally> tallies;
  for (int order = 0; order < (is_agreed ? 1 : orders); ++order) {
    const PlayedOut played =
        play_last_moves(judged, status.ownership, order % 2 == 1 ? opponent(last.to_move) : last.to_move, dice);
    tallies.push_back(tally_of(judged, played.end, territory_of(played.end)));
    tallies.back().endgame_moves = played.endgame_moves;
    tallies.back().lost_stones = played.lost_stones;
  }
  // The players would not have let stones die, or a group end in seki, where another order avoids it.
  const int least_damage = std::ranges::min(tallies, {}, &Tally::damage).damage();
  std::erase_if(tallies, [&](const Tally& tally) { return tally.damage() > least_damage + 1; });
  std::ranges::stable_sort(tallies, {}, &Tally::lead);
  const int spread = tallies.back().lead() - tallies.front().lead();
  const Tally& middle = tallies[tallies.size() / 2];
  const Tally tally = is_agreed ? tally_of(judged, judged, territory_as_it_stands(judged, middle.territory))
                                : with_moves_for_life(judged, middle);

  GameCount count{.territory = tally.points, .area = tally.area};
  mark_board(judged, tally.territory, count);
  const Territory& territory = tally.territory;
  // Where nobody has passed, the players fill the neutral points in turn until one has to.
  const Color left_to_pass = (tally.added[0] + tally.added[1]) % 2 == 0 ? last.to_move : opponent(last.to_move);
  count.count = {.by_area = tally.area[0] - tally.area[1],
                 .seki_eyes = territory.seki_eyes[0].size() - territory.seki_eyes[1].size(),
                 .groups = territory.groups[0] - territory.groups[1],
                 .first_to_pass = first_to_pass(game).value_or(left_to_pass)};
  if (const std::optional<Placed> placed = placed_on_main_line(game)) {
    for (std::size_t side = 0; side < 2; ++side)
      count.prisoners[1 - side] = placed->stones[side] + tally.added[side] - tally.living[side];
    count.count.by_territory = count.territory[0] + count.prisoners[0] - count.territory[1] - count.prisoners[1];
    count.count.pass_stones = placed->pass_stones;
  }
  if (!is_agreed) {
    count.may_fall = std::max(0, tally.lead() - tallies.front().lead());
    count.may_rise = std::max(0, tallies.back().lead() - tally.lead());
    if (count.may_fall + count.may_rise == 0 &&
        count_defensive_moves(judged, tally.end, status.ownership) + middle.endgame_moves >= moves_of_doubt)
      count.may_fall = count.may_rise = 1;
  }
  count.is_sure =
      status.doubtful_stones == 0 && spread <= most_spread && middle.lost_stones <= (is_agreed ? 1 : 0) &&
      middle.endgame_moves <= (is_agreed ? most_open_points : most_endgame_moves) &&
      count_disputed_points(tally, status.ownership, disputed_ownership) <= (is_agreed ? most_open_points : 0) &&
      is_mostly_played(tally);
  // With its outside liberties filled, a group may turn out to need another move, or to be dead.
  if (count.is_sure && !is_agreed) {
    const Ownership at_end = ownership_by_playouts(tally.end.board, std::vector<Stone>(tally.end.board.cell_count()),
                                                   checking_playouts, dice);
    count.is_sure = count_disputed_points(tally, at_end, disputed_at_end) <= most_disputed_at_end;
  }
  return count;
}

std::optional<double> margin_of(const Game& game, const GameCount& count, std::optional<double> komi) {
  const std::vector<WayToCount> ways = ways_to_count(game, count.count);
  return komi && !ways.empty() ? std::optional{ways.front().lead - *komi} : std::nullopt;
}

}  // namespace kifu::go
