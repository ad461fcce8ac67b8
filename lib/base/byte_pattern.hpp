#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace kifu {

/// Tests up to eight bytes in one comparison, so that a reader can tell the commonest line of its format at a glance.
class BytePattern {
 public:
  /// `0` stands for a byte of the ASCII row of digits, `A` for one of the two rows of capitals, `a` for one of the four
  /// rows of letters, and `.` for any. Other bytes stand for themselves.
  consteval explicit BytePattern(std::string_view pattern) {
    std::array<std::uint8_t, 8> mask{};
    std::array<std::uint8_t, 8> value{};
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      switch (pattern[at]) {
        case '0': mask.at(at) = 0xF0; break;
        case 'A': mask.at(at) = 0xE0; break;
        case 'a': mask.at(at) = 0xC0; break;
        case '.': break;
        default: mask.at(at) = 0xFF;
      }
      value.at(at) = static_cast<std::uint8_t>(pattern[at]) & mask.at(at);
    }
    mask_ = std::bit_cast<std::uint64_t>(mask);
    value_ = std::bit_cast<std::uint64_t>(value);
  }

  /// Eight bytes must be readable, however short the pattern is.
  bool matches(const char* bytes) const {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return (word & mask_) == value_;
  }

 private:
  std::uint64_t mask_;
  std::uint64_t value_;
};

/// Past the LF or CR LF at `at`, where two bytes must be readable; null if neither is there.
inline const char* after_line_end(const char* at) {
  if (at[0] == '\n') return at + 1;
  return at[0] == '\r' && at[1] == '\n' ? at + 2 : nullptr;
}

}  // namespace kifu
