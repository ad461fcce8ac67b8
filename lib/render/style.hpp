#pragma once

#include <string>
#include <string_view>

#include "analysis/rules/rules.hpp"
#include "base/display.hpp"
#include "base/language.hpp"
#include "render/labels.hpp"

namespace kifu {

/// Terminal colours, or none, and the language.
struct Style {
  bool has_color = false;
  Language language = Language::english;

  std::string bold(std::string_view text) const { return painted("1", text); }
  std::string margin(std::string_view text) const { return painted("34", text); }
  std::string severity(Severity level, std::string_view text) const {
    if (level == Severity::note) return painted("1;36", text);
    return painted(level == Severity::warning ? "1;33" : "1;31", text);
  }

  /// `place: warning: text`, as a line that is safe to print.
  std::string notice(const std::string& place, Severity level, const Phrase& text) const {
    return fmt::format("{} {} {}\n", bold(printable(place) + ':'),
                       severity(level, fmt::format("{}:", label::of(level).in(language))),
                       printable(text.in(language)));
  }

 private:
  std::string painted(std::string_view code, std::string_view text) const {
    if (!has_color) return std::string{text};
    return std::string{"\x1B["}.append(code).append("m").append(text).append("\x1B[0m");
  }
};

}  // namespace kifu
