#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <string>
#include <string_view>

namespace kifu {

/// False for control characters and those that break or reorder a line.
bool is_printable(char32_t code);
/// For text with no control character of ASCII. False says nothing.
bool is_printable_utf8(std::string_view text);

/// The signs that a format must escape, with all that is not printable.
class Signs {
 public:
  constexpr explicit Signs(std::string_view signs) {
    for (std::size_t byte = 0; byte < classes_.size(); ++byte) {
      if (byte < ' ' || byte == 0x7F) classes_[byte] = special;
      if (byte > 0x7F) classes_[byte] = wide;
    }
    for (const char sign : signs) classes_[static_cast<std::uint8_t>(sign)] = special;
  }

  /// False says nothing.
  bool are_not_in(std::string_view text) const {
    return is_plain(text, std::transform_reduce(text.begin(), text.end(), 0U, std::bit_or{},
                                                [this](char c) { return class_of(c); }));
  }
  /// The same, while it copies a short text.
  bool are_not_in(std::string_view text, char* copy) const {
    unsigned found = 0;
    for (const char c : text) found |= class_of(*copy++ = c);
    return is_plain(text, found);
  }

 private:
  static constexpr std::uint8_t special = 1;
  static constexpr std::uint8_t wide = 2;

  unsigned class_of(char c) const { return classes_[static_cast<std::uint8_t>(c)]; }
  static bool is_plain(std::string_view text, unsigned found) {
    return found == 0 || (found == wide && is_printable_utf8(text));
  }

  std::array<std::uint8_t, 256> classes_{};
};

/// Whether the text can be copied as it is into CSV and a terminal, as most can. False says nothing.
bool needs_no_escape(std::string_view text);

/// Text that is safe on a terminal, in a CI log and in XML: control characters, those that reorder a line and the start
/// of a CI command become `\x1b` or `\u202e`.
std::string printable(std::string_view text);

/// A file name as valid UTF-8: each byte that belongs to no character becomes `\xNN`, so distinct names stay distinct.
std::string escape_invalid_utf8(std::string_view bytes);

/// How many terminal columns printable text fills.
std::size_t display_width(std::string_view text);

}  // namespace kifu
