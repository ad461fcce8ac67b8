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
#include "render/continuation_values.hpp"
#include "render/query_board.hpp"

namespace kifu {
namespace {

constexpr std::array<std::string_view, 3> hit_keys{"variation", "move", "next"};

std::string continuations_as_text(const Query& query, const std::vector<PlayedNext>& rows, Language language) {
  // o and x would pass for points of a pattern.
  constexpr std::string_view letters = "abcdefghijklmnpqrstuvwyz";
  const bool is_go = std::holds_alternative<go::SearchPattern>(query);
  const auto in = [language](const Words& words) { return words.in(language); };
  std::vector<std::string_view> headings{"", in({"next move", "次の一手"}), in({"games", "対局数"})};
  if (is_go) headings.insert(headings.end() - 1, {in({"by", "手番"}), in({"times", "回数"})});
  headings.insert(headings.end(),
                  {in({"black wins", "先手・黒勝率"}), in({"white wins", "後手・白勝率"}), in({"years", "年"})});
  std::vector<std::vector<Cell>> table;
  LetteredPlays lettered;
  std::int64_t other_times = 0;
  for (const auto& [play, tally] : rows) {
    std::string letter = " ";
    if (play.target) {
      const auto index = static_cast<std::size_t>(
          std::ranges::find(lettered, *play.target, &LetteredPlays::value_type::second) - lettered.begin());
      if (index == letters.size()) {
        other_times += tally.times;
        continue;
      }
      if (index == lettered.size()) lettered.emplace_back(letters[index], *play.target);
      letter[0] = letters[index];
    }
    std::vector<Cell>& row = table.emplace_back(std::vector<Cell>{letter, name_of_play(play, query, language)});
    if (is_go)
      row.insert(row.end(), {std::string{play.color ? in(msg::go_side(*play.color)) : ""}, number_cell(tally.times)});
    row.insert(row.end(), {number_cell(tally.games), fmt::format("{}%", win_rate_of(tally, Color::black)),
                           fmt::format("{}%", win_rate_of(tally, Color::white)), years_of(tally)});
  }
  if (other_times > 0) {
    std::vector<Cell>& row = table.emplace_back(headings.size(), "");
    row[1] = say_in(language, {"other moves", "その他の手"});
    row[is_go ? 3 : 2] = other_times;
  }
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
  RowWriter writer{text, layout};
  for (const auto& [play, tally] : rows)
    with_continuation_values(play.name, play.color, tally, [&](const auto&... values) { writer.add(values...); });
  return text;
}

}  // namespace kifu
