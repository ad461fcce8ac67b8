#include "render/info_rows.hpp"

#include <fmt/ranges.h>

#include <array>

#include "analysis/columns/column.hpp"
#include "base/display.hpp"
#include "record/rules/words.hpp"
#include "render/game_words.hpp"
#include "render/rows.hpp"

namespace kifu {
namespace {

std::string with_rank(const Player& player) {
  const std::string_view rank = player.rank.text;
  return printable(player.text.empty() ? "?" : player.text) + (rank.empty() ? "" : " " + printable(rank));
}

void append_text(std::string& out, const LoadedGame& game, const GameRow& row, const Style& style) {
  const Summary summary = row.counts();
  const Record& record = game.record;
  const GameInfo& info = record.info;
  out += style.bold(printable(game.raw.name()) + ':');
  const Language language = style.language;
  out += ' ' + say_in(language, label::versus, with_rank(info.black), with_rank(info.white));
  const auto add = [&](const Phrase& fact) {
    if (!fact.empty()) out.append(msg::list_comma.in(language)).append(fact.in(language));
  };
  if (info.date) add(verbatim(to_string(*info.date)));
  const bool is_go = record.game == GameKind::go;
  add(say({"{}{}", "{}{}"}, words_for(record.game), is_go && !summary.size.empty() ? ' ' + summary.size : ""));
  if (!summary.handicap.empty()) add(say({"handicap {}", "{0}{1}"}, summary.handicap, is_go ? "子局" : ""));
  if (info.komi) add(say({"komi {}", "コミ{}"}, *info.komi));
  if (summary.moves) add(count_of(static_cast<std::uint64_t>(*summary.moves), {"move", "手"}));
  if (summary.nodes != summary.moves)
    add(say({"{} more in variations", "変化{}手"}, summary.nodes.value_or(0) - summary.moves.value_or(0)));
  add(result_words(record));
  if (const auto errors = static_cast<std::uint64_t>(row.errors()); errors > 0)
    add(verbatim(style.severity(Severity::error, cases_of(errors, label::of(Severity::error)).in(language))));
  out += fmt::format(" ({}, {})\n", record.format, record.encoding.name());
}

}  // namespace

std::vector<std::string_view> keys_of(std::span<const NamedColumn> columns) {
  std::vector<std::string_view> keys(columns.size());
  std::ranges::transform(columns, keys.begin(), &NamedColumn::name);
  return keys;
}

void append_info(std::string& out, const LoadedGame& game, const InfoLayout& layout) {
  const GameRow row = game.row(layout.players, layout.language);
  if (layout.columns.empty()) return append_text(out, game, row, layout.style);
  std::vector<Cell> cells;
  cells.reserve(layout.columns.size());
  for (const NamedColumn& column : layout.columns) cells.push_back(column.value(row));
  RowWriter{out, {layout.format, layout.keys}}.add_cells(cells);
}

std::string columns_as_markdown() {
  std::string text =
      "# Columns\n\nMade by `kifu-info --list-columns`. These are the columns of [kifu-info](info.md), which `--where` "
      "also takes.\n\n| column | shown | value |\n| --- | --- | --- |\n";
  constexpr std::array<std::string_view, 3> uses{"by default", "if asked for", "if asked for, with `--player`"};
  for (const Column* column : all_columns())
    text += fmt::format("| `{}` | {} | {} |\n", column->name, uses.at(static_cast<std::size_t>(column->use)),
                        column->meaning);
  return text + "| `header:KEY` | if asked for | any header, by its SGF name or its KIF key |\n";
}

}  // namespace kifu
