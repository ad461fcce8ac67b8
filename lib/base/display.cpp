#include "base/display.hpp"

#include <fmt/format.h>

#include <array>
#include <functional>
#include <numeric>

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

bool needs_no_escape(std::string_view text) {
  constexpr std::uint8_t special = 1;
  constexpr std::uint8_t wide = 2;
  static constexpr auto classes = [] {
    std::array<std::uint8_t, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
      if (byte < ' ' || byte == 0x7F) table[byte] = special;
      if (byte > 0x7F) table[byte] = wide;
    }
    for (const char sign : std::string_view{R"("\[<:,;)"}) table[byte_of(sign)] = special;
    return table;
  }();
  const unsigned found = std::transform_reduce(text.begin(), text.end(), 0U, std::bit_or{},
                                               [](char c) { return unsigned{classes[byte_of(c)]}; });
  // The characters beyond ASCII that are not printable start with these bytes.
  return found == 0 ||
         (found == wide && !contains_any(text, {"\xC2", "\xE2\x80", "\xE2\x81", "\xEF\xBF"}) && is_valid_utf8(text));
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
