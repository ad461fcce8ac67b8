#include "render/headline.hpp"

#include <algorithm>

#include "analysis/rules/rules.hpp"
#include "base/display.hpp"
#include "document/locator.hpp"

namespace kifu {

void append_headline(std::string& out, std::string_view path, const Finding& finding, Location location,
                     const Style& style, Severity severity) {
  out +=
      fmt::format("{} {} {}\n", style.bold(fmt::format("{}:{}:{}:", printable(path), location.line, location.column)),
                  style.severity(severity, fmt::format("{}[{}]:", name_of(severity), finding.rule->id)),
                  printable(finding.message.in(style.language)));
}

void append_why_unread(std::string& out, const LoadedGame& game, const Style& style) {
  Locator locator{game};
  const bool is_unplayable = game.record.completeness == Completeness::unplayable;
  for (const Finding& finding : game.all_findings) {
    if (stops_reading(finding) || finding.rule == &rules::unsupported_game ||
        (is_unplayable && finding.rule == &rules::bad_header))
      append_headline(out, game.raw.path, finding, locator.location_of(finding.span), style, finding.rule->severity);
  }
}

}  // namespace kifu
