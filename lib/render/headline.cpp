#include "render/headline.hpp"

#include <algorithm>

#include "base/display.hpp"

namespace kifu {

void append_headline(std::string& out, std::string_view path, const Finding& finding, Location location,
                     const Style& style, Severity severity) {
  out +=
      fmt::format("{} {} {}\n", style.bold(fmt::format("{}:{}:{}:", printable(path), location.line, location.column)),
                  style.severity(severity, fmt::format("{}[{}]:", name_of(severity), finding.rule->id)),
                  printable(finding.message.in(style.language)));
}

}  // namespace kifu
