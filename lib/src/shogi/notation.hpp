#pragma once

#include <string>
#include <string_view>

#include "shogi/move.hpp"

namespace kifu::shogi {

struct KindNames {
  std::string_view english;
  std::string_view sfen;
  std::string_view csa;
  std::string_view kanji;
  /// The single character that diagrams use.
  std::string_view diagram;
};

const KindNames& names_of(Kind kind);

/// The kind with that two-letter CSA name, or `none`.
Kind kind_from_csa(std::string_view name);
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
/// +7776FU
std::string to_csa(Move move, Color side);

/// 金 歩二
std::string to_japanese(const PieceCounts& hand);

}  // namespace kifu::shogi
