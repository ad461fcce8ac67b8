#include "board/shogi/notation.hpp"

#include <fmt/format.h>

#include <array>

#include "base/utf8.hpp"

namespace kifu::shogi {

Kind kind_from_sfen(char letter) {
  for (const Kind kind : base_kinds) {
    if (to_lower(names_of(kind).sfen[0]) == to_lower(letter)) return kind;
  }
  return Kind::none;
}

std::string kanji_number(int number) {
  constexpr std::array<std::string_view, 10> digits{"", "一", "二", "三", "四", "五", "六", "七", "八", "九"};
  if (number > 99) return std::to_string(number);
  std::string text;
  if (number >= 20) text += digits[static_cast<std::size_t>(number / 10)];
  if (number >= 10) text += "十";
  return text.append(digits[static_cast<std::size_t>(number % 10)]);
}

std::string wide_digit(int digit) { return to_utf8(U'０' + static_cast<char32_t>(digit)); }

std::string to_japanese(Square square) { return wide_digit(square.file()) + kanji_number(square.rank()); }

std::string to_japanese(Move move) {
  if (move.is_pass()) return "パス";
  std::string text = to_japanese(move.to);
  text.append(names_of(move.kind).kanji).append(move.promotes ? "成" : "");
  if (move.is_drop()) return text += "打";
  return text += {'(', static_cast<char>('0' + move.from.file()), static_cast<char>('0' + move.from.rank()), ')'};
}

std::string to_ki2(const WrittenMove& move, Color side) {
  const std::string mark = side == Color::black ? "▲" : "△";
  if (move.is_pass()) return mark + "パス";
  constexpr std::array<std::string_view, 4> flanks{"", "左", "直", "右"};
  constexpr std::array<std::string_view, 4> motions{"", "上", "寄", "引"};
  constexpr std::array<std::string_view, 4> promotions{"", "成", "不成", ""};
  std::string piece{names_of(move.kind).kanji};
  piece.append(flanks[static_cast<std::size_t>(move.flank)]).append(motions[static_cast<std::size_t>(move.motion)]);
  piece.append(promotions[static_cast<std::size_t>(move.promotion)]).append(move.is_drop ? "打" : "");
  const std::string same = piece.size() == 3 ? "同　" : "同";
  return mark + (move.is_same_square ? same : to_japanese(move.to)) + piece;
}

std::string to_csa(Move move, Color side) {
  const auto digits = [](Square square) { return square ? square.file() * 10 + square.rank() : 0; };
  return fmt::format("{}{:02}{:02}{}", side == Color::black ? '+' : '-', digits(move.from), digits(move.to),
                     names_of(move.kind_after()).csa);
}

std::string to_japanese(const PieceCounts& hand) {
  std::string text;
  for (const Kind kind : base_kinds) {
    if (hand[kind] <= 0) continue;
    text.append(text.empty() ? "" : " ").append(names_of(kind).kanji);
    if (hand[kind] > 1) text += kanji_number(hand[kind]);
  }
  return text;
}

}  // namespace kifu::shogi
