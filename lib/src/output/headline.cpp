#include "output/headline.hpp"

#include <algorithm>

#include "text/display.hpp"

namespace kifu {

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

void append_headline(std::string& out, std::string_view path, const Finding& finding, Place place, const Style& style,
                     Severity severity) {
  out += fmt::format("{} {} {}\n", style.bold(fmt::format("{}:{}:{}:", printable(path), place.line, place.column)),
                     style.severity(severity, fmt::format("{}[{}]:", name_of(severity), rule_of(finding.rule).id)),
                     printable(finding.message.in(style.language)));
}

}  // namespace kifu
