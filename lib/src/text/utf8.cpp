#include "text/utf8.hpp"

#include <array>
#include <cstring>

namespace kifu {

char* write_utf8(char* out, char32_t code) {
  const auto put = [&out](char32_t bits) { *out++ = static_cast<char>(bits); };
  if (code < 0x80) {
    put(code);
    return out;
  }
  if (code < 0x800) {
    put(0xC0 | code >> 6);
  } else {
    if (code < 0x10000) {
      put(0xE0 | code >> 12);
    } else {
      put(0xF0 | code >> 18);
      put(0x80 | (code >> 12 & 0x3F));
    }
    put(0x80 | (code >> 6 & 0x3F));
  }
  put(0x80 | (code & 0x3F));
  return out;
}

void append_utf8(std::string& out, char32_t code) {
  std::array<char, 4> bytes{};
  out.append(bytes.data(), write_utf8(bytes.data(), code));
}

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
  while (!text.empty()) {
    const Character character = first_utf8(text);
    if (character.code >= U'！' && character.code <= U'～') {
      append_utf8(result, character.code - U'！' + U'!');
    } else {
      append_utf8(result, character.code == U'\u3000' ? U' ' : character.code);
    }
    text.remove_prefix(character.length);
  }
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
