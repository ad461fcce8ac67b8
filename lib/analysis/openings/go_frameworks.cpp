#include <algorithm>

#include "analysis/openings/opening_names.hpp"
#include "base/strings.hpp"
#include "board/go/symmetry.hpp"

namespace kifu::go {
namespace {

constexpr std::array<Framework, 10> framework_table{{
    {{"sanrensei", "三連星"}, "Q16 Q10 Q4", 5},
    {{"low Chinese", "低中国流"}, "Q16 R9 Q3", 4},
    {{"high Chinese", "高中国流"}, "Q16 Q9 Q3", 4},
    {{"mini Chinese", "ミニ中国流"}, "R4 L3 F3", 4},
    {{"micro Chinese", "スモール中国流"}, "R4 M3 F3", 4},
    {{"Kobayashi", "小林流"}, "Q3 K4 F3", 4},
    {{"Shusaku", "秀策流"}, "R16 Q3 C4", 3},
    {{"orthodox", "星と小ゲイマジマリ"}, "Q16 R4 P3", 3},
    {{"nirensei", "二連星"}, "Q16 Q4", 2},
    {{"diagonal star points", "タスキ星"}, "Q16 D4", 2},
}};
constexpr std::size_t most_first_moves = 5;
constexpr Size full_board{19, 19};

/// The points of each framework of the table.
const std::vector<std::vector<Point>>& framework_points() {
  static const auto all = [] {
    std::vector<std::vector<Point>> lists;
    for (const Framework& framework : framework_table) {
      std::vector<Point>& points = lists.emplace_back();
      for (std::string_view rest = framework.points; !rest.empty();) {
        const std::string_view label = take_field(rest, ' ');
        for_each_point(whole_board(full_board), [&](Point point) {
          if (to_label(point, full_board) == label) points.push_back(point);
        });
      }
    }
    return lists;
  }();
  return all;
}

const Words* framework_of(std::span<const Point> played) {
  for (std::size_t index = 0; index < framework_table.size(); ++index) {
    const auto first = played.first(std::min(played.size(), framework_table[index].within));
    for (int turn = 0; turn < Symmetry::count; ++turn) {
      const auto is_played = [&](Point point) {
        return std::ranges::count(first, Symmetry{turn}(point, full_board)) > 0;
      };
      if (std::ranges::all_of(framework_points()[index], is_played)) return &framework_table[index].name;
    }
  }
  return nullptr;
}

}  // namespace

std::span<const Framework> frameworks() { return framework_table; }

OpeningNames name_opening(const Replay& game) {
  const Game& record = game.record().go;
  if (record.size != full_board || record.handicap > 1) return {};
  std::array<std::vector<Point>, 2> played;
  for (const NodeId id : main_line(record.tree)) {
    const Step& step = record.tree[id].step;
    if (step.setup_count > 0) return {};
    if (step.move.action == Action::play) played[index_of(step.move.color)].push_back(step.move.point);
    if (std::min(played[0].size(), played[1].size()) >= most_first_moves) break;
  }
  return {.openings = {framework_of(played[0]), framework_of(played[1])}};
}

}  // namespace kifu::go
