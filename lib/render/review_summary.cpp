#include "render/review_summary.hpp"

#include <algorithm>

#include "analysis/filters/folded_name.hpp"
#include "render/info_rows.hpp"

namespace kifu {
namespace {

std::vector<std::pair<Words, Cell>> figures_of_tally(const ReviewTally& tally) {
  return {
      {Words{"games", "対局数"}, tally.games},
      {Words{"moves", "手数"}, tally.accuracy.count},
      {Words{"accuracy", "正確度"}, number_cell(tally.accuracy.value())},
      {Words{"inaccuracies", "緩手"}, tally.count(MoveClass::inaccuracy)},
      {Words{"mistakes", "疑問手"}, tally.count(MoveClass::mistake)},
      {Words{"blunders", "悪手"}, tally.count(MoveClass::blunder)},
      {Words{"opening_loss", "序盤の損失"}, number_cell(tally.loss[0].value())},
      {Words{"middle_loss", "中盤の損失"}, number_cell(tally.loss[1].value())},
      {Words{"endgame_loss", "終盤の損失"}, number_cell(tally.loss[2].value())},
      {Words{"opening_points", "序盤の目損"}, number_cell(tally.points[0].value())},
      {Words{"middle_points", "中盤の目損"}, number_cell(tally.points[1].value())},
      {Words{"endgame_points", "終盤の目損"}, number_cell(tally.points[2].value())},
      {Words{"missed_mates", "詰み逃し"}, tally.missed_mates},
      {Words{"allowed_mates", "頓死"}, tally.allowed_mates},
      {Words{"unevaluated_games", "評価値なし"}, tally.unevaluated_games},
  };
}

/// To fit a screen, a table leaves out those of its last columns that say nothing, such as points in shogi.
void drop_blank_columns(std::vector<std::string_view>& keys, std::vector<std::vector<Cell>>& rows) {
  constexpr std::size_t optional_columns = 6;
  const std::size_t first = keys.size() - optional_columns;
  for (std::size_t column = keys.size() - 1; column >= first; --column) {
    const auto is_blank = [column](const auto& row) { return row[column] == Cell{} || row[column] == number_cell(0); };
    if (!std::ranges::all_of(rows, is_blank)) continue;
    const auto offset = static_cast<std::ptrdiff_t>(column);
    keys.erase(keys.begin() + offset);
    for (std::vector<Cell>& row : rows) row.erase(row.begin() + offset);
  }
}

}  // namespace

void ReviewSummary::add(const Side& side) {
  std::vector<Cell> key{text_cell(folded_name(side.player))};
  key.insert(key.end(), side.group.key.begin(), side.group.key.end());
  Group& group = groups_[key];
  group.tally += side.tally;
  if (!side.player.empty()) group.names[0].add(side.player);
  for (const auto& [place, name] : side.group.names) group.names[place + 1].add(name);
}

std::string ReviewSummary::render(RowFormat format, const std::vector<NamedColumn>& columns, Language language) const {
  const bool is_for_people = format == RowFormat::text;
  const Language of_headings = is_for_people ? language : Language::english;
  std::vector<std::string_view> keys = keys_of(columns);
  keys.insert(keys.begin(), Words{"player", "対局者"}.in(of_headings));
  for (const auto& [heading, figure] : figures_of_tally({})) keys.push_back(heading.in(of_headings));
  std::vector<std::vector<Cell>> rows;
  for (const auto& [key, group] : groups_) {
    std::vector<Cell>& row = rows.emplace_back(key);
    for (const auto& [place, spellings] : group.names) row[place] = spellings.commonest_first().front();
    for (const auto& [heading, figure] : figures_of_tally(group.tally)) row.push_back(figure);
  }
  if (is_for_people) drop_blank_columns(keys, rows);
  return whole_table(format, std::move(keys), std::move(rows), language);
}

}  // namespace kifu
