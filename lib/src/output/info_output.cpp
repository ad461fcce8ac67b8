#include "output/info_output.hpp"

#include <array>

#include "output/rows.hpp"
#include "summary/summary.hpp"
#include "text/display.hpp"

namespace kifu {
namespace {

constexpr std::array<std::string_view, 23> info_keys{
    "path",       "index",      "game",  "format", "encoding", "black",    "white", "date",
    "black_rank", "white_rank", "event", "size",   "rules",    "handicap", "komi",  "winner",
    "ending",     "moves",      "nodes", "errors", "start",    "final",    "hash"};

std::ptrdiff_t count_errors(const JudgedGame& game) {
  return std::ranges::count(game.findings, Severity::error,
                            [](const Finding& finding) { return rule_of(finding.rule).severity; });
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

void append_text(std::string& out, const JudgedGame& game, const Summary& summary, const Style& style) {
  const Record& record = game.record;
  const GameInfo& info = record.info;
  const bool is_one_of_several = game.piece.index > 1 || !game.piece.is_last;
  out += style.bold(printable(game.piece.path) + (is_one_of_several ? fmt::format(" #{}:", game.piece.index) : ":"));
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
  if (const auto errors = count_errors(game); errors > 0) {
    add(style.severity(Severity::error, fmt::format("{} error{}", errors, errors == 1 ? "" : "s")));
  }
  out += fmt::format(" ({}, {})\n", record.format, record.encoding.name());
}

}  // namespace

std::string info_header(RowFormat format) {
  std::string header;
  if (format == RowFormat::csv) append_csv_header(header, info_keys);
  return header;
}

void append_info(std::string& out, const JudgedGame& game, RowFormat format, const Style& style) {
  const Record& record = game.record;
  const Summary summary = summarise(record, game.referee);
  if (format == RowFormat::text) return append_text(out, game, summary, style);
  const GameInfo& info = record.info;
  const std::string date = info.date ? to_string(*info.date) : "";
  const std::array<Value, info_keys.size()> values{text_value(game.piece.path),
                                                   number_value(game.piece.index),
                                                   text_value(name_of(record.game)),
                                                   text_value(record.format),
                                                   text_value(record.encoding.name()),
                                                   text_value(info.black),
                                                   text_value(info.white),
                                                   text_value(date),
                                                   text_value(info.black_rank),
                                                   text_value(info.white_rank),
                                                   text_value(info.event),
                                                   text_value(summary.size),
                                                   text_value(info.rules),
                                                   text_value(summary.handicap),
                                                   number_value(info.komi),
                                                   text_value(name_of(info.result.winner)),
                                                   text_value(name_of(info.result.ending)),
                                                   number_value(summary.moves),
                                                   number_value(summary.nodes),
                                                   number_value(count_errors(game)),
                                                   text_value(summary.start),
                                                   text_value(summary.final),
                                                   text_value(summary.hash)};
  if (format == RowFormat::csv) return append_csv_line(out, values);
  append_json_line(out, info_keys, values);
}

}  // namespace kifu
