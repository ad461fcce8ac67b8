#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "text/strings.hpp"

namespace kifu {

inline constexpr char32_t replacement_character = 0xFFFD;

/// One decoded character. Bytes that form none give U+FFFD, and never take an ASCII byte with them.
struct Character {
  char32_t code = replacement_character;
  std::uint8_t length = 1;
  bool valid = false;
};

constexpr bool is_continuation(char c) { return (byte_of(c) & 0xC0) == 0x80; }

/// The first character of a text that is not empty.
constexpr Character first_utf8(std::string_view text) {
  const std::uint8_t lead = byte_of(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  if (lead < 0xC2 || lead > 0xF4) return {};
  const auto length = static_cast<std::uint8_t>(2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0));
  char32_t code = lead & (0x7FU >> length);
  std::uint8_t read = 1;
  for (; read < length; ++read) {
    if (read == text.size() || !is_continuation(text[read])) return {replacement_character, read, false};
    code = code << 6 | (byte_of(text[read]) & 0x3FU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  if (overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return {replacement_character, read, false};
  return {code, read, true};
}

/// Writes at most four bytes and returns their end.
char* write_utf8(char* out, char32_t code);
void append_utf8(std::string& out, char32_t code);

/// How many bytes at the start are ASCII.
std::size_t ascii_prefix(std::string_view bytes);
bool is_valid_utf8(std::string_view bytes);
std::size_t count_characters(std::string_view text);

/// Full-width letters, digits and punctuation as their ASCII twins.
std::string narrowed(std::string_view text);

std::string_view first_characters(std::string_view text, int count);

/// The start of a text, short enough to quote in a message.
std::string excerpt(std::string_view text);

}  // namespace kifu
