#include "base/display.hpp"

#include <fmt/format.h>

#include <array>

#include "base/platform.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

constexpr bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7F && code < 0xA0); }

constexpr bool changes_layout(char32_t code) {
  return (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

/// GitHub's runner obeys `##[` anywhere in a line of output, and `::` at its start.
bool starts_ci_command(std::string_view before, std::string_view rest) {
  return (rest[0] == '[' && before.ends_with("##")) || (rest.starts_with("::") && trim_start(before).empty());
}

std::string escaped(std::string_view text, bool keep_controls) {
  std::string result;
  while (!text.empty()) {
    if (text[0] >= ' ' && text[0] < '\x7F' && text[0] != '[' && text[0] != ':') {
      result += text[0];
      text.remove_prefix(1);
      continue;
    }
    const Character character = first_utf8(text);
    const std::string_view bytes = text.substr(0, character.length);
    if (!character.valid) {
      for (const char c : bytes) result += fmt::format("\\x{:02x}", byte_of(c));
    } else if (!keep_controls && (is_control(character.code) || starts_ci_command(result, text))) {
      result += fmt::format("\\x{:02x}", std::uint32_t{character.code});
    } else if (!keep_controls && changes_layout(character.code)) {
      result += fmt::format("\\u{:04x}", std::uint32_t{character.code});
    } else {
      result += bytes;
    }
    text.remove_prefix(character.length);
  }
  return result;
}

}  // namespace

bool is_printable(char32_t code) { return !is_control(code) && !changes_layout(code); }

bool is_printable_utf8(std::string_view text) {
  // The characters beyond ASCII that are not printable start with these bytes.
  const auto may_be_unprintable = [](char lead, char next) {
    return lead == '\xC2' || (lead == '\xE2' && (next == '\x80' || next == '\x81')) ||
           (lead == '\xEF' && next == '\xBF');
  };
  return std::ranges::adjacent_find(text, may_be_unprintable) == text.end() && is_valid_utf8(text);
}

bool needs_no_escape(std::string_view text) {
  static constexpr Signs of_csv{R"("\[<:,;)"};
  return of_csv.are_not_in(text);
}

std::string printable(std::string_view text) {
  return needs_no_escape(text) ? std::string{text} : escaped(text, false);
}

std::string escape_invalid_utf8(std::string_view bytes) {
  return is_valid_utf8(bytes) ? std::string{bytes} : escaped(bytes, true);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character character = first_utf8(text);
    width += character.code >= U' ' && character.code <= U'~' ? 1 : platform::columns_of(character.code);
    text.remove_prefix(character.length);
  }
  return width;
}

}  // namespace kifu
