#include "render/group_rows.hpp"

#include <algorithm>
#include <string_view>

#include "analysis/filters/folded_name.hpp"
#include "record/headers/rank.hpp"
#include "render/info_rows.hpp"
#include "render/japanese_columns.hpp"

namespace kifu {

Cell win_rate_cell(std::int64_t wins, std::int64_t losses) {
  if (wins + losses == 0) return {};
  return fmt::format("{:.0f}%", 100 * static_cast<double>(wins) / static_cast<double>(wins + losses));
}

std::string whole_table(RowFormat format, std::vector<std::string_view> keys, std::vector<std::vector<Cell>> rows,
                        Language language) {
  for (std::size_t column = 0; format == RowFormat::text && language == Language::japanese && column < keys.size();
       ++column) {
    for (std::vector<Cell>& row : rows) row[column] = japanese_value(keys[column], row[column]);
    keys[column] = japanese_heading(keys[column]);
  }
  const RowLayout layout{format, keys};
  std::string text = layout.header_of_data();
  if (format == RowFormat::text) {
    for (const std::string& line : table_lines(keys, rows)) text += line + '\n';
  } else {
    for (const std::vector<Cell>& row : rows) RowWriter{text, layout}.add_cells(row);
  }
  return text;
}

GroupRows::Game::Game(const GameRow& row, const std::vector<NamedColumn>& columns)
    : winner{row.record.info.result.winner}, side{row.side_of_player()} {
  for (const NamedColumn& column : columns) {
    const auto named_side = column.column().named_side;
    const std::optional<Color> color = named_side == nullptr ? std::nullopt : named_side(row);
    const std::string name{color ? row.record.info.player(*color).name() : ""};
    if (!name.empty()) names[key.size()] = name;
    key.push_back(name.empty() ? column.value(row) : Cell{folded_name(name)});
  }
}

void GroupRows::add(const Game& game) {
  Group& group = groups_[game.key];
  group.counts.add(game.winner);
  for (const auto& [place, name] : game.names) group.names[place].add(name);
  if (!game.side) return;
  group.wins += game.winner == win_for(*game.side) ? 1 : 0;
  group.losses += game.winner == win_for(opponent(*game.side)) ? 1 : 0;
}

std::vector<std::pair<Words, Cell>> GroupRows::figures_of(const Group& group, bool is_for_people, bool has_player) {
  using Figure = std::pair<Words, Cell>;
  const WinCounts& counts = group.counts;
  const Figure games{Words{"games", "対局数"}, counts.games};
  const Figure black{Words{"black_wins", "先手・黒勝ち"}, counts.black_wins};
  const Figure white{Words{"white_wins", "後手・白勝ち"}, counts.white_wins};
  const Figure draws{Words{"draws", "引き分け"}, counts.draws};
  const Figure wins{Words{"wins", "勝ち"}, group.wins};
  const Figure losses{Words{"losses", "負け"}, group.losses};
  if (!is_for_people && has_player) return {games, black, white, draws, wins, losses};
  if (!is_for_people) return {games, black, white, draws};
  const Figure own_rate{Words{"win_rate", "勝率"}, win_rate_cell(group.wins, group.losses)};
  if (has_player) return {games, wins, losses, draws, own_rate, black, white};
  const Figure black_rate{Words{"black_win_rate", "先手・黒勝率"}, win_rate_cell(counts.black_wins, counts.white_wins)};
  return {games, black, white, draws, black_rate};
}

std::string GroupRows::render(RowFormat format, const std::vector<NamedColumn>& columns, bool has_player,
                              Language language) const {
  std::vector<std::string_view> keys = keys_of(columns);
  const bool is_for_people = format == RowFormat::text;
  for (const auto& [heading, figure] : figures_of({}, is_for_people, has_player))
    keys.push_back(is_for_people ? heading.in(language) : heading.english);
  std::vector<std::vector<Cell>> rows;
  for (const auto& [key, group] : groups_) {
    std::vector<Cell>& row = rows.emplace_back(key);
    for (const auto& [place, spellings] : group.names) row[place] = spellings.commonest_first().front();
    for (const auto& [heading, figure] : figures_of(group, is_for_people, has_player)) row.push_back(figure);
  }
  std::ranges::sort(rows);
  if (columns[0].column().type == ColumnType::rank)
    std::ranges::stable_sort(rows, {},
                             [](const std::vector<Cell>& row) { return Rank{to_string(row[0])}.order(GameKind::go); });
  return whole_table(format, std::move(keys), std::move(rows), language);
}

}  // namespace kifu
