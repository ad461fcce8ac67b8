#pragma once

#include <string_view>

#include "base/strings.hpp"

/// ISO-2022-JP and its relatives have only ASCII bytes. An escape sequence shifts to pairs of them that stand for other
/// characters, and another shifts back.
namespace kifu {

inline constexpr std::string_view iso_2022_jp = "ISO-2022-JP";
inline constexpr std::string_view shift_to_pairs = "\x1B$";

constexpr bool has_shifted_text(std::string_view bytes) { return contains(bytes, shift_to_pairs); }

/// Whether the last byte is part of a pair, whatever it looks like. Text shifts back before the end of each line.
constexpr bool ends_shifted(std::string_view bytes) {
  return has_shifted_text(bytes) && bytes.substr(bytes.find_last_of("\x1B\r\n")).starts_with(shift_to_pairs);
}

}  // namespace kifu
