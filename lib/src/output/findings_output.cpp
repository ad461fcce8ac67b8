#include "output/findings_output.hpp"

#include <array>

#include "output/rows.hpp"
#include "output/source_line.hpp"
#include "output/text_board.hpp"
#include "text/display.hpp"

namespace kifu {
namespace {

/// `game 2, move 57 of variation 1`
std::string whereabouts(const JudgedGame& game, const Finding& finding) {
  std::string text;
  if (game.piece.index > 1 || !game.piece.is_last) text = fmt::format("game {}", game.piece.index);
  if (!finding.move) return text;
  if (!text.empty()) text += ", ";
  text += finding.move == 0 ? "start position" : fmt::format("move {}", *finding.move);
  if (finding.variation > 0) text += fmt::format(" of variation {}", finding.variation);
  return text;
}

}  // namespace

Place Locator::place_of(Span span) {
  std::size_t offset = std::min<std::size_t>(span.begin, text_.size());
  if (offset > 0 && text_.substr(offset - 1, 2) == "\r\n") --offset;
  if (offset < offset_) {
    offset_ = 0;
    place_ = start_;
  }
  place_ = place_after(place_, text_.substr(offset_, offset - offset_));
  offset_ = offset;
  return place_;
}

void append_headline(std::string& out, const JudgedGame& game, const Finding& finding, Place place, const Style& style,
                     std::optional<Severity> severity) {
  const Rule& rule = rule_of(finding.rule);
  const Severity level = severity.value_or(rule.severity);
  out += fmt::format(
      "{} {} {}\n", style.bold(fmt::format("{}:{}:{}:", printable(game.piece.path), place.line, place.column)),
      style.severity(level, fmt::format("{}[{}]:", name_of(level), rule.id)), printable(finding.message));
}

void append_findings_concisely(std::string& out, const JudgedGame& game, const Style& style) {
  Locator locator{game};
  for (const Finding& finding : game.findings)
    append_headline(out, game, finding, locator.place_of(finding.span), style);
}

void append_findings_as_text(std::string& out, const JudgedGame& game, const Style& style) {
  Locator locator{game};
  for (const Finding& finding : game.findings) {
    const Place place = locator.place_of(finding.span);
    append_headline(out, game, finding, place, style);
    const std::string number = fmt::format("{:>4}", place.line);
    const std::string indent(number.size(), ' ');
    if (!game.text.empty()) {
      const SourceLine source = source_line(game.text, finding.span);
      out += fmt::format("{} {}\n", style.margin(number + " |"), source.text);
      out += fmt::format("{} {:{}}{}\n", style.margin(indent + " |"), "", source.columns_before,
                         style.severity(rule_of(finding.rule).severity, std::string(source.columns_marked, '^')));
    }
    const std::vector<std::string> board = draw_board(game.record.game, finding, style);
    if (const std::string where = whereabouts(game, finding); !where.empty()) {
      out += fmt::format("{} {}{}\n", style.margin(indent + " ="), where,
                         !board.empty() && finding.move > 0 ? ", played in this position:" : "");
    }
    for (const std::string& line : board) out += fmt::format("{}   {}\n", indent, line);
    out += '\n';
  }
}

void append_findings_as_jsonl(std::string& out, const JudgedGame& game) {
  constexpr std::array<std::string_view, 11> keys{"path", "index",    "line",    "column",   "move", "variation",
                                                  "rule", "severity", "message", "position", "hints"};
  Locator locator{game};
  for (const Finding& finding : game.findings) {
    const Place place = locator.place_of(finding.span);
    const Rule& rule = rule_of(finding.rule);
    const std::array<Value, keys.size()> values{text_value(game.piece.path),
                                                number_value(game.piece.index),
                                                number_value(place.line),
                                                number_value(place.column),
                                                number_value(finding.move),
                                                number_value(finding.variation),
                                                text_value(rule.id),
                                                text_value(name_of(rule.severity)),
                                                text_value(finding.message),
                                                text_value(finding.position),
                                                RawJson{"[]"}};
    append_json_line(out, keys, values);
  }
}

}  // namespace kifu
