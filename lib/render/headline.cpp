#include "render/headline.hpp"

#include "analysis/rules/rules.hpp"
#include "base/display.hpp"
#include "document/locator.hpp"
#include "record/rules/words.hpp"
#include "render/labels.hpp"

namespace kifu {
namespace {

/// The findings that stopped the reading, and those that `adds(const Finding&)` accepts.
void append_stops_and(std::string& out, const LoadedGame& game, const Style& style, auto adds) {
  Locator locator{game};
  for (const Finding& finding : game.all_findings) {
    if (stops_reading(finding) || finding.rule == &rules::unsupported_game || adds(finding))
      append_headline(out, game.raw.path, finding, locator.location_of(finding.span), style, finding.rule->severity);
  }
}

}  // namespace

void append_headline(std::string& out, std::string_view path, const Finding& finding, Location location,
                     const Style& style, Severity severity) {
  out +=
      fmt::format("{} {} {}\n", style.bold(fmt::format("{}:{}:{}:", printable(path), location.line, location.column)),
                  style.severity(severity, fmt::format("{}[{}]:", name_of(severity), finding.rule->id)),
                  printable(finding.message_in(style.language)));
}

void append_why_unread(std::string& out, const LoadedGame& game, const Style& style) {
  const bool is_unplayable = game.record.completeness == Completeness::unplayable;
  append_stops_and(out, game, style,
                   [&](const Finding& each) { return is_unplayable && each.rule == &rules::bad_header; });
}

void append_reading_trouble(std::string& out, const LoadedGame& game, const Style& style) {
  append_stops_and(out, game, style,
                   [](const Finding& each) { return !each.is_hidden && each.rule == &rules::encoding; });
}

void append_halt(std::string& out, const LoadedGame& game, const Halt& halt, const Style& style) {
  Phrase what = halt.is_position ? say(Words{"the position", "局面"}) : say(label::move_number, halt.move);
  if (halt.variation > 0) what = say(label::in_variation, what, halt.variation);
  const Location location = Locator{game}.location_of(halt.span);
  out += style.notice(fmt::format("{}:{}:{}", game.raw.path, location.line, location.column), Severity::warning,
                      say({"{} of {} is illegal, so the rest of its line was not looked at; kifu-lint says why",
                           "{1} の{0}が不正なため、その先は調べていません。理由は kifu-lint で確認できます"},
                          what, game.raw.name()));
}

Phrase with_halts(Phrase summary, std::uint64_t games) {
  if (games > 0)
    summary.append(
        msg::next_clause,
        say({"stopped at an illegal move or position in {}", "{}は不正な手か局面で止まりました"}, label::games(games)));
  return summary;
}

}  // namespace kifu
