#include "render/markup.hpp"

#include <fmt/format.h>

#include "base/display.hpp"
#include "base/lines.hpp"

namespace kifu {

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

std::string xml_lines(std::string_view text) {
  std::string escaped;
  std::string_view line;
  for (Lines lines{text}; lines.next(line);) escaped.append(xml_text(line)) += '\n';
  return escaped;
}

std::string markdown_text(std::string_view text) {
  std::string escaped;
  const std::string shown = printable(text);
  for (std::size_t at = 0; at < shown.size(); ++at) {
    const char c = shown[at];
    if (contains("\\`*_[]<>|~&!#$", {&c, 1})) escaped += '\\';
    // GitHub makes links of addresses, and notifies whoever is mentioned, even after a backslash.
    const std::string_view rest = std::string_view{shown}.substr(at);
    if (rest.starts_with("://") || (c == '.' && at >= 3 && equals_ignoring_case(shown.substr(at - 3, 3), "www")))
      escaped += "<!-- -->";
    escaped += c;
    if (c == '@' || c == '#') escaped += "<!-- -->";
  }
  return escaped;
}

std::string markdown_block(std::string_view lines) {
  std::string fence = "```";
  while (contains(lines, fence)) fence += '`';
  return fmt::format("{0}text\n{1}{0}\n", fence, lines);
}

std::string percent_encoded(std::string_view path) {
  std::string encoded;
  for (const char c : path)
    encoded +=
        is_letter(c) || is_digit(c) || contains("-._~/", {&c, 1}) ? std::string{c} : fmt::format("%{:02X}", byte_of(c));
  return encoded;
}

}  // namespace kifu
