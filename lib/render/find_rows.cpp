#include "render/find_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "base/display.hpp"
#include "record/rules/words.hpp"
#include "render/query_board.hpp"

namespace kifu {
namespace {

constexpr std::array<std::string_view, 3> hit_keys{"variation", "move", "next"};
constexpr std::array<std::string_view, 7> continuation_keys{"play",  "games",      "black_wins", "white_wins",
                                                            "draws", "first_date", "last_date"};

Cell date_cell(std::optional<Date> date) { return date ? Cell{to_string(*date)} : Cell{}; }

std::vector<Cell> table_row(const PlayedNext& row, char letter, const Query& query, Language language) {
  const auto share = [&row](std::int64_t wins) {
    return fmt::format("{:.0f}%", 100.0 * static_cast<double>(wins) / static_cast<double>(row.counts.games));
  };
  std::string years = row.first_date ? std::to_string(row.first_date->year) : "";
  if (row.first_date && row.last_date && row.last_date->year != row.first_date->year)
    years += fmt::format("-{}", row.last_date->year);
  return {std::string{letter},
          name_of_play(row.play, query, language),
          row.counts.games,
          share(row.counts.black_wins),
          share(row.counts.white_wins),
          years};
}

std::string continuations_as_text(const Query& query, const std::vector<PlayedNext>& rows, Language language) {
  // o and x would pass for points of a pattern.
  constexpr std::string_view letters = "abcdefghijklmnpqrstuvwyz";
  std::vector<std::vector<Cell>> table;
  LetteredPlays lettered;
  std::int64_t other_games = 0;
  for (const PlayedNext& row : rows) {
    const bool has_point = row.play.target.has_value();
    if (has_point && lettered.size() == letters.size()) {
      other_games += row.counts.games;
      continue;
    }
    if (has_point) lettered.emplace_back(letters[lettered.size()], *row.play.target);
    table.push_back(table_row(row, has_point ? lettered.back().first : ' ', query, language));
  }
  if (other_games > 0) table.push_back({"", say_in(language, {"other moves", "その他の手"}), other_games, "", "", ""});
  const auto in = [language](const Words& words) { return words.in(language); };
  const std::array<std::string_view, 6> headings{"",
                                                 in({"next move", "次の一手"}),
                                                 in({"games", "対局数"}),
                                                 in({"black wins", "先手・黒勝率"}),
                                                 in({"white wins", "後手・白勝率"}),
                                                 in({"years", "年"})};
  const std::vector<std::string> right =
      rows.empty() ? std::vector<std::string>{say_in(language, {"No game matches.", "該当する対局はありません。"})}
                   : table_lines(headings, table);
  const std::vector<std::string> left = draw_query(query, lettered, language);
  const std::size_t width = display_width(std::ranges::max(left, {}, display_width));
  std::string text;
  for (std::size_t line = 0; line < std::max(left.size(), right.size()); ++line) {
    const std::string board = line < left.size() ? left[line] : "";
    text += board;
    if (line < right.size()) text.append(width + 4 - display_width(board), ' ').append(right[line]);
    text += '\n';
  }
  return text;
}

}  // namespace

std::string hit_header(RowFormat format) { return RowLayout{format, hit_keys, true}.header_of_data(); }

void append_hit(std::string& out, const LoadedGame& game, const Hit& hit, RowFormat format, const Style& style) {
  if (format != RowFormat::text)
    return RowWriter{out, {format, hit_keys, true}, &game.raw}.add(hit.variation, hit.move, text_cell(hit.next));
  const GameInfo& info = game.record.info;
  const auto name = [](std::string_view player) { return player.empty() ? "?" : printable(player); };
  out += style.bold(printable(game.raw.name()) + ':');
  Phrase line = say(label::versus, name(info.black.text), name(info.white.text));
  if (info.date) line.append(msg::list_comma, verbatim(to_string(*info.date)));
  Phrase place = hit.move == 0 ? Phrase{"at the start", "開始局面"} : say({"after move {}", "{}手目"}, hit.move);
  line.append(msg::list_comma, hit.variation > 0 ? say(label::in_variation, place, hit.variation) : place);
  if (hit.is_swapped) line.append(msg::list_comma, {"colours swapped", "先後逆"});
  if (!hit.next.empty()) line.append(msg::list_comma, say({"then {}", "次は{}"}, hit.next_for_people));
  out += ' ' + line.in(style.language) + '\n';
}

std::string continuations_as(RowFormat format, const Query& query, const std::vector<PlayedNext>& rows,
                             Language language) {
  if (format == RowFormat::text) return continuations_as_text(query, rows, language);
  const RowLayout layout{format, continuation_keys};
  std::string text = layout.header();
  for (const PlayedNext& row : rows) {
    const auto [games, black_wins, white_wins, draws] = row.counts;
    RowWriter{text, layout}.add(row.play.name, games, black_wins, white_wins, draws, date_cell(row.first_date),
                                date_cell(row.last_date));
  }
  return text;
}

}  // namespace kifu
