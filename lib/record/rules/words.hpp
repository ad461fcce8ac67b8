#pragma once

#include "base/color.hpp"
#include "base/language.hpp"

/// Words that the messages of many rules share.
namespace kifu::msg {

constexpr Words shogi_side(Color side, bool has_handicap = false) {
  if (has_handicap) return side == Color::black ? Words{"black", "下手"} : Words{"white", "上手"};
  return side == Color::black ? Words{"black", "先手"} : Words{"white", "後手"};
}
constexpr Words go_side(Color side) { return side == Color::black ? Words{"black", "黒"} : Words{"white", "白"}; }
inline constexpr Wording<2> owned{"{}'s {}", "{}の{}"};
inline constexpr Wording<2> standing_on{"{} on {}", "{1}の{0}"};
inline constexpr Words list_comma{", ", "、"};
inline constexpr Words list_and{" and ", "と"};
inline constexpr Words list_or{" or ", "か"};
inline constexpr Words next_clause{"; ", "。"};

}  // namespace kifu::msg
