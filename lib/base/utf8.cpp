#include "base/utf8.hpp"

#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>

#include "base/platform.hpp"

namespace kifu {

Character first_utf8(std::string_view text) {
  char32_t code = 0;
  if (const std::size_t length = platform::read_character(text, code); length > 0)
    return {code, static_cast<std::uint8_t>(length), true};
  // What is left of a character that was cut goes as one.
  const std::uint8_t lead = byte_of(text[0]);
  const std::size_t announced = lead < 0xC2 || lead > 0xF4 ? 1 : static_cast<std::size_t>(std::countl_one(lead));
  Character damage;
  while (damage.length < std::min(announced, text.size()) && is_continuation(text[damage.length])) ++damage.length;
  return damage;
}

std::string to_utf8(char32_t code) { return platform::spell_character(code); }

bool is_valid_utf8(std::string_view bytes) { return platform::is_utf8(bytes); }

std::string normalised(std::string_view text) { return platform::folded_form(text); }

std::size_t ascii_prefix(std::string_view bytes) {
  if (!bytes.empty() && !is_ascii(bytes[0])) return 0;
  std::size_t at = 0;
  for (; at + 32 <= bytes.size(); at += 32) {
    std::array<std::uint64_t, 4> words{};
    std::memcpy(words.data(), bytes.data() + at, 32);
    if (((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080) != 0) break;
  }
  for (; at + 8 <= bytes.size(); at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data() + at, 8);
    if ((word & 0x8080808080808080) != 0) break;
  }
  while (at < bytes.size() && is_ascii(bytes[at])) ++at;
  return at;
}

std::size_t count_characters(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation));
}

std::string narrowed(std::string_view text) {
  if (ascii_prefix(text) == text.size()) return std::string{text};
  std::string result;
  for_each_character(text, [&](char32_t code, std::string_view bytes) {
    if (code >= U'！' && code <= U'～') {
      result += static_cast<char>(code - U'！' + U'!');
    } else if (code == U'\u3000') {
      result += ' ';
    } else {
      result += code == replacement_character ? "\uFFFD" : bytes;
    }
  });
  return result;
}

std::string_view first_characters(std::string_view text, int count) {
  std::size_t end = 0;
  for (; count > 0 && end < text.size(); --count) end += first_utf8(text.substr(end)).length;
  return text.substr(0, end);
}

std::string excerpt(std::string_view text) {
  constexpr int most_characters = 32;
  text = trim(text);
  std::size_t end = 0;
  for (int count = 0; count < most_characters && end < text.size() && !is_line_end(text[end]); ++count) {
    end += first_utf8(text.substr(end)).length;
  }
  return std::string{text.substr(0, end)} + (end < text.size() ? "…" : "");
}

}  // namespace kifu
