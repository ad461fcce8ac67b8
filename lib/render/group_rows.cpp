#include "render/group_rows.hpp"

#include <algorithm>
#include <string_view>

#include "record/headers/rank.hpp"
#include "render/info_rows.hpp"

namespace kifu {

void GroupRows::add(const Game& game) {
  Group& group = groups_[game.key];
  group.counts.add(game.winner);
  if (!game.side) return;
  group.wins += game.winner == win_for(*game.side) ? 1 : 0;
  group.losses += game.winner == win_for(opponent(*game.side)) ? 1 : 0;
}

std::string GroupRows::render(RowFormat format, const std::vector<NamedColumn>& columns, bool has_player,
                              Language language) const {
  std::vector<std::string_view> keys = keys_of(columns);
  constexpr std::array<Words, 6> counts{Words{"games", "対局数"},
                                        {"black_wins", "先手・黒勝ち"},
                                        {"white_wins", "後手・白勝ち"},
                                        {"draws", "引き分け"},
                                        {"wins", "勝ち"},
                                        {"losses", "負け"}};
  for (const Words& count : std::span{counts}.first(has_player ? 6 : 4))
    keys.push_back(format == RowFormat::text ? count.in(language) : count.english);
  std::vector<std::vector<Cell>> rows;
  for (const auto& [key, group] : groups_) {
    std::vector<Cell>& row = rows.emplace_back(key);
    row.insert(row.end(), {group.counts.games, group.counts.black_wins, group.counts.white_wins, group.counts.draws});
    if (has_player) row.insert(row.end(), {group.wins, group.losses});
  }
  if (columns[0].column().type == ColumnType::rank)
    std::ranges::stable_sort(rows, {},
                             [](const std::vector<Cell>& row) { return Rank{to_string(row[0])}.order(GameKind::go); });
  const RowLayout layout{format, keys};
  std::string text = layout.header_of_data();
  if (format == RowFormat::text) {
    for (const std::string& line : table_lines(keys, rows)) text += line + '\n';
  } else {
    for (const std::vector<Cell>& row : rows) RowWriter{text, layout}.add_cells(row);
  }
  return text;
}

}  // namespace kifu
