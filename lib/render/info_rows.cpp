#include "render/info_rows.hpp"

#include <fmt/ranges.h>

#include <array>

#include "analysis/columns/column.hpp"
#include "analysis/move_rows.hpp"
#include "base/display.hpp"
#include "record/rules/words.hpp"
#include "render/game_words.hpp"
#include "render/rows.hpp"

namespace kifu {
namespace {

constexpr std::array<std::string_view, 9> keys_of_a_move{"path",     "index",   "move",       "color", "play",
                                                         "position", "seconds", "evaluation", "winner"};

std::vector<std::string_view> names_of(std::span<const NamedColumn> columns) {
  std::vector<std::string_view> names(columns.size());
  std::ranges::transform(columns, names.begin(), &NamedColumn::name);
  return names;
}

void append_tab_separated(std::string& out, const auto& cells) {
  for (const auto& cell : cells) out.append(&cell == cells.data() ? "" : "\t").append(printable(to_string(cell)));
  out += '\n';
}

std::string player(std::string_view name, std::string_view rank) {
  return printable(name.empty() ? "?" : name) + (rank.empty() ? "" : " " + printable(rank));
}

void append_text(std::string& out, const LoadedGame& game, const GameRow& row, const Style& style) {
  const Summary summary = row.counts();
  const Record& record = game.record;
  const GameInfo& info = record.info;
  const bool is_one_of_several = game.raw.index > 1 || !game.raw.is_last;
  out += style.bold(printable(game.raw.path) + (is_one_of_several ? fmt::format(" #{}:", game.raw.index) : ":"));
  const Language language = style.language;
  out +=
      ' ' + say_in(language, label::versus, player(info.black, info.black_rank), player(info.white, info.white_rank));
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

std::string info_header(RowFormat format, std::span<const NamedColumn> columns) {
  std::string header;
  std::vector<Cell> names;
  for (const NamedColumn& column : columns) names.emplace_back(column.name());
  if (format == RowFormat::csv) append_csv_line(header, names);
  if (format == RowFormat::text && !columns.empty()) append_tab_separated(header, names);
  return header;
}

void append_info(std::string& out, const LoadedGame& game, const InfoLayout& layout) {
  const GameRow row = game.row(layout.players, layout.language);
  if (layout.columns.empty()) return append_text(out, game, row, layout.style);
  std::vector<Cell> cells;
  cells.reserve(layout.columns.size());
  for (const NamedColumn& column : layout.columns) cells.push_back(column.value(row));
  if (layout.format == RowFormat::text) return append_tab_separated(out, cells);
  if (layout.format == RowFormat::csv) return append_csv_line(out, cells);
  append_json_line(out, names_of(layout.columns), cells);
}

std::string moves_header(RowFormat format) {
  std::string header;
  if (format == RowFormat::csv) append_csv_header(header, keys_of_a_move);
  if (format == RowFormat::text) header = fmt::format("{}\n", fmt::join(keys_of_a_move, "\t"));
  return header;
}

void append_move_rows(std::string& out, const LoadedGame& game, RowFormat format) {
  if (!game.is_replayed) return;
  for_each_move_row(game.replay, [&](MoveRow& row) {
    const std::array<Cell, keys_of_a_move.size()> cells{game.raw.path,
                                                        number_cell(game.raw.index),
                                                        number_cell(row.number),
                                                        text_cell(name_of(row.color)),
                                                        std::move(row.play),
                                                        std::move(row.position),
                                                        number_cell(row.seconds),
                                                        number_cell(row.evaluation),
                                                        text_cell(name_of(game.record.info.result.winner))};
    if (format == RowFormat::text) append_tab_separated(out, cells);
    if (format == RowFormat::csv) append_csv_line(out, cells);
    if (format == RowFormat::jsonl) append_json_line(out, keys_of_a_move, cells);
  });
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
