#include "analysis/count/go_scoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace kifu::go {
namespace {

/// 1 for black and -1 for white, so that sums are black's lead.
int sign_of(Stone stone) { return (stone == Stone::black ? 1 : 0) - (stone == Stone::white ? 1 : 0); }

class MarkedBoard {
 public:
  explicit MarkedBoard(const Board& board)
      : board_{board}, marks_(index_of({0, static_cast<std::uint8_t>(board.size().height)})), seen_(marks_.size()) {}

  bool mark(const Setup& area) {
    bool is_sound = board_.size().contains(area.bottom_right);
    if (!is_sound) return false;
    for_each_point(area, [&](Point point) {
      is_sound = is_sound && mark_at(point) != -sign_of(area.stone);
      marks_[index_of(point)] = sign_of(area.stone);
    });
    return is_sound;
  }

  int mark_at(Point point) const { return marks_[index_of(point)]; }
  int living_at(Point point) const {
    return sign_of(board_.at(point)) == -mark_at(point) ? 0 : sign_of(board_.at(point));
  }

  /// Whether the region around a point without a living stone is either one side's and marked so, or shared and not
  /// marked. An eye in seki, or a marking that was left half done, is neither.
  bool is_settled(Point start) {
    if (living_at(start) != 0 || seen_[index_of(start)]) return true;
    std::vector<Point> region{start};
    seen_[index_of(start)] = true;
    bool touches_black = false;
    bool touches_white = false;
    for (std::size_t next = 0; next < region.size(); ++next) {
      if (mark_at(region[next]) != mark_at(start)) return false;
      for_each_neighbour(region[next], board_.size(), [&](Point point) {
        touches_black = touches_black || living_at(point) > 0;
        touches_white = touches_white || living_at(point) < 0;
        if (living_at(point) != 0 || seen_[index_of(point)]) return;
        seen_[index_of(point)] = true;
        region.push_back(point);
      });
    }
    return mark_at(start) == (touches_black ? 1 : 0) - (touches_white ? 1 : 0);
  }

 private:
  std::size_t index_of(Point point) const { return point.y * static_cast<std::size_t>(board_.size().width) + point.x; }

  const Board& board_;
  std::vector<int> marks_;
  std::vector<bool> seen_;
};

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
  MarkedBoard board{final};
  for (const Setup& area : game.territory) {
    if (!board.mark(area)) return std::nullopt;
  }
  const std::optional<Placed> placed = placed_on_main_line(game);
  bool is_sure = placed.has_value();
  int territory = 0;
  int living = 0;
  for_each_point(whole_board(game.size), [&](Point point) {
    is_sure = is_sure && board.is_settled(point);
    living += board.living_at(point);
    if (board.living_at(point) == 0) territory += board.mark_at(point);
  });
  if (!is_sure) return std::nullopt;
  // Every stone that was placed and does not live is a prisoner.
  return Count{territory - (placed->stones[0] - placed->stones[1] - living), territory + living, placed->pass_stones};
}

}  // namespace kifu::go
