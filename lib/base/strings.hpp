#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace kifu {

inline constexpr std::size_t npos = std::string_view::npos;
inline constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";
inline constexpr std::string_view wide_space = "\u3000";
inline constexpr std::string_view no_break_space = "\u00A0";

constexpr std::uint8_t byte_of(char c) { return static_cast<std::uint8_t>(c); }
constexpr bool is_ascii(char c) { return byte_of(c) < 0x80; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

constexpr bool contains(std::string_view text, std::string_view part) { return text.find(part) != npos; }

constexpr bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [text](std::string_view part) { return contains(text, part); });
}

/// For short words that mostly differ, where a call of `memcmp` would cost more than the comparison.
constexpr bool is_same_word(std::string_view one, std::string_view other) {
  return one.size() == other.size() && (one.empty() || (one.back() == other.back() && one == other));
}

constexpr bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::any_of(choices, [text](std::string_view choice) { return is_same_word(text, choice); });
}

constexpr bool equals_ignoring_case(std::string_view left, std::string_view right) {
  return std::ranges::equal(left, right, {}, to_lower, to_lower);
}

inline std::string lowered(std::string_view text) {
  std::string result{text};
  std::ranges::transform(result, result.begin(), to_lower);
  return result;
}

constexpr bool starts_with_blank(std::string_view text) {
  return is_ascii(text.front()) ? is_space(text.front())
                                : text.starts_with(wide_space) || text.starts_with(no_break_space);
}

/// Without leading white space, wide and no-break spaces, or the byte-order mark and Ctrl-Z that joined files leave
/// behind.
constexpr std::string_view trim_start(std::string_view text) {
  while (!text.empty()) {
    if (is_space(text.front()) || text.front() == '\x1A') {
      text.remove_prefix(1);
    } else if (is_ascii(text.front())) {
      break;
    } else if (text.starts_with(wide_space) || text.starts_with(utf8_bom)) {
      text.remove_prefix(3);
    } else if (text.starts_with(no_break_space)) {
      text.remove_prefix(2);
    } else {
      return text;
    }
  }
  return text;
}

constexpr std::string_view trim_end(std::string_view text) {
  while (!text.empty()) {
    if (is_space(text.back())) {
      text.remove_suffix(1);
    } else if (is_ascii(text.back())) {
      break;
    } else if (text.ends_with(wide_space)) {
      text.remove_suffix(3);
    } else if (text.ends_with(no_break_space)) {
      text.remove_suffix(2);
    } else {
      return text;
    }
  }
  return text;
}

constexpr std::string_view trim(std::string_view text) { return trim_end(trim_start(text)); }

/// Removes the text up to the first separator, and the separator, from `text`, and returns the former.
constexpr std::string_view take_field(std::string_view& text, char separator) {
  const std::size_t end = std::min(text.find(separator), text.size());
  const std::string_view field = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return field;
}

/// Where `part`, a view into `text`, starts.
constexpr std::size_t offset_in(std::string_view text, std::string_view part) {
  return static_cast<std::size_t>(part.data() - text.data());
}

}  // namespace kifu
