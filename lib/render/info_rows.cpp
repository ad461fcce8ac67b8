#include "render/info_rows.hpp"

#include <array>

#include "analysis/columns/column.hpp"
#include "base/display.hpp"
#include "render/rows.hpp"

namespace kifu {
namespace {

const std::vector<std::string_view>& column_names() {
  static const std::vector<std::string_view> names = [] {
    std::vector<std::string_view> all(all_columns().size());
    std::ranges::transform(all_columns(), all.begin(), &Column::name);
    return all;
  }();
  return names;
}

std::string player(std::string_view name, std::string_view rank) {
  return printable(name.empty() ? "?" : name) + (rank.empty() ? "" : " " + printable(rank));
}

std::string outcome(const Result& result) {
  std::string how{name_of(result.ending)};
  if (result.margin) how = fmt::format("{:g} point{}", *result.margin, *result.margin == 1 ? "" : "s");
  if (result.winner == Winner::unknown) return how;
  const std::string who = result.winner == Winner::draw ? "draw" : fmt::format("{} wins", name_of(result.winner));
  return how.empty() || result.ending == Ending::other ? who : fmt::format("{} by {}", who, how);
}

void append_text(std::string& out, const LoadedGame& game, const GameRow& row, const Style& style) {
  const Summary& summary = row.summary();
  const Record& record = game.record;
  const GameInfo& info = record.info;
  const bool is_one_of_several = game.raw.index > 1 || !game.raw.is_last;
  out += style.bold(printable(game.raw.path) + (is_one_of_several ? fmt::format(" #{}:", game.raw.index) : ":"));
  out += fmt::format(" {} vs {}", player(info.black, info.black_rank), player(info.white, info.white_rank));
  const auto add = [&out](std::string_view fact) {
    if (!fact.empty()) out.append(", ").append(fact);
  };
  if (info.date) add(to_string(*info.date));
  add(record.game == GameKind::go ? trim("go " + summary.size) : "shogi");
  if (!summary.handicap.empty()) add("handicap " + summary.handicap);
  if (info.komi) add(fmt::format("komi {}", *info.komi));
  if (summary.moves) add(fmt::format("{} move{}", *summary.moves, summary.moves == 1 ? "" : "s"));
  if (summary.nodes != summary.moves)
    add(fmt::format("{} more in variations", summary.nodes.value_or(0) - summary.moves.value_or(0)));
  add(outcome(info.result));
  if (const auto errors = row.errors(); errors > 0) {
    add(style.severity(Severity::error, fmt::format("{} error{}", errors, errors == 1 ? "" : "s")));
  }
  out += fmt::format(" ({}, {})\n", record.format, record.encoding.name());
}

}  // namespace

std::string info_header(RowFormat format) {
  std::string header;
  if (format == RowFormat::csv) append_csv_header(header, column_names());
  return header;
}

void append_info(std::string& out, const LoadedGame& game, RowFormat format, const Style& style) {
  const GameRow row{game.raw.path, game.raw.index, game.record, game.replay, game.findings};
  if (format == RowFormat::text) return append_text(out, game, row, style);
  std::vector<Cell> cells;
  cells.reserve(all_columns().size());
  for (const Column* column : all_columns()) cells.push_back(column->value(row));
  if (format == RowFormat::csv) return append_csv_line(out, cells);
  append_json_line(out, column_names(), cells);
}

std::string columns_as_markdown() {
  std::string text =
      "# Columns\n\nMade by `kifu-info --list-columns`. These are the keys of [kifu-info](info.md) in JSON lines, and "
      "its headings in CSV.\n\n| column | value |\n| --- | --- |\n";
  for (const Column* column : all_columns()) text += fmt::format("| `{}` | {} |\n", column->name, column->meaning);
  return text;
}

}  // namespace kifu
