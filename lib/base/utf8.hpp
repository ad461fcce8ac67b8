#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/strings.hpp"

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
Character first_utf8(std::string_view text);

/// Calls `visit(char32_t, std::string_view)` with the code and the bytes of each character.
template <typename Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const Character character = is_ascii(text[0]) ? Character{byte_of(text[0])} : first_utf8(text);
    visit(character.code, text.substr(0, character.length));
    text.remove_prefix(character.length);
  }
}

std::string to_utf8(char32_t code);

/// How many bytes at the start are ASCII.
std::size_t ascii_prefix(std::string_view bytes);
bool is_valid_utf8(std::string_view bytes);
std::size_t count_characters(std::string_view text);

/// Full-width letters, digits and punctuation as their ASCII twins.
std::string narrowed(std::string_view text);
/// The one form that Unicode gives to all spellings of a text, whatever their case, width or way of adding accents.
std::string normalised(std::string_view text);

std::string_view first_characters(std::string_view text, int count);
/// The start of a text, short enough to quote in a message.
std::string excerpt(std::string_view text);

}  // namespace kifu
