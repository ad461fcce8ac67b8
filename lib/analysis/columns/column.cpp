#include "analysis/columns/column.hpp"

#include <array>

#include "analysis/filters/chosen_players.hpp"

namespace kifu {

std::ptrdiff_t GameRow::errors() const {
  return std::ranges::count(findings, Severity::error, [](const Finding& finding) { return finding.rule->severity; });
}

const OpeningNames& GameRow::opening_names() const {
  if (known_opening_names) return *known_opening_names;
  return known_opening_names.emplace(record.game == GameKind::go ? go::name_opening(replay)
                                                                 : shogi::name_opening(replay));
}

Cell GameRow::text_of(const Property* header) const {
  return header == nullptr ? Cell{} : text_cell(trim(format->plain_text(header->value)));
}

std::optional<Color> GameRow::side_of_player() const {
  const bool is_black = is_named(record.info.black, players);
  if (is_black == is_named(record.info.white, players)) return std::nullopt;
  return is_black ? Color::black : Color::white;
}

std::span<const Column* const> all_columns() {
  static constexpr std::array table{
#define KIFU_COLUMN(name) &columns::name,
#include "analysis/columns/column_list.inc"
#undef KIFU_COLUMN
  };
  return table;
}

}  // namespace kifu
