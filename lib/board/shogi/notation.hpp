#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/strings.hpp"
#include "board/shogi/move.hpp"

namespace kifu::shogi {

struct KindNames {
  std::string_view english;
  std::string_view sfen;
  std::string_view csa;
  std::string_view kanji;
  /// The single character that diagrams use.
  std::string_view diagram;
};

namespace detail {

inline constexpr std::array<KindNames, kind_count> names{{
    {"piece", "", "", "", "・"},
    {"pawn", "P", "FU", "歩", "歩"},
    {"lance", "L", "KY", "香", "香"},
    {"knight", "N", "KE", "桂", "桂"},
    {"silver", "S", "GI", "銀", "銀"},
    {"bishop", "B", "KA", "角", "角"},
    {"rook", "R", "HI", "飛", "飛"},
    {"gold", "G", "KI", "金", "金"},
    {"king", "K", "OU", "玉", "玉"},
    {"tokin", "+P", "TO", "と", "と"},
    {"promoted lance", "+L", "NY", "成香", "杏"},
    {"promoted knight", "+N", "NK", "成桂", "圭"},
    {"promoted silver", "+S", "NG", "成銀", "全"},
    {"horse", "+B", "UM", "馬", "馬"},
    {"dragon", "+R", "RY", "龍", "龍"},
}};

constexpr std::size_t letter_pair(std::string_view name) {
  return (byte_of(name[0]) & 31U) << 5U | (byte_of(name[1]) & 31U);
}

inline constexpr auto kinds_by_csa = [] {
  std::array<Kind, 1024> kinds{};
  for (std::size_t index = 1; index < kind_count; ++index)
    kinds[letter_pair(names[index].csa)] = static_cast<Kind>(index);
  return kinds;
}();

}  // namespace detail

constexpr const KindNames& names_of(Kind kind) { return detail::names[index_of(kind)]; }

/// The kind that two characters from the ASCII rows of capitals name in CSA, or `none`.
constexpr Kind kind_of_capitals(const char* name) { return detail::kinds_by_csa[detail::letter_pair({name, 2})]; }

/// The kind with that two-letter CSA name, or `none`.
constexpr Kind kind_from_csa(std::string_view name) {
  return name.size() == 2 && is_upper(name[0]) && is_upper(name[1]) ? kind_of_capitals(name.data()) : Kind::none;
}
/// The base kind with that SFEN letter in either case, or `none`.
Kind kind_from_sfen(char letter);

/// 一 to 九十九.
std::string kanji_number(int number);
/// １ to ９.
std::string wide_digit(int digit);
/// ７六
std::string to_japanese(Square square);

/// ７六歩(77), ２二角成(88) or ５五角打
std::string to_japanese(Move move);
/// ▲７六歩(77)
inline std::string to_japanese(Move move, Color side) { return (side == Color::black ? "▲" : "△") + to_japanese(move); }
/// ▲５八金右 or △同　歩, with the modifiers that the move has.
std::string to_ki2(const WrittenMove& move, Color side);
/// +7776FU
std::string to_csa(Move move, Color side);

/// 金 歩二
std::string to_japanese(const PieceCounts& hand);

}  // namespace kifu::shogi
