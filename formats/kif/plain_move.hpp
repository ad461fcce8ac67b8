#pragma once

#include <array>
#include <bit>
#include <cstring>

#include "base/byte_pattern.hpp"
#include "base/strings.hpp"
#include "record/shogi_game.hpp"

/// Nearly all of any KIF file is lines such as `12 ７六歩(77) ( 0:16/00:00:16)`. The reader takes runs of them without
/// the general rules, which give the same result. The text must end in a line end, after which a few bytes are
/// readable.
namespace kifu::kif::plain {

inline constexpr std::ptrdiff_t reach = 12;

/// What a character of three bytes means in one place of a move; 0 for nothing.
class WideTable {
 public:
  /// The first character means 1, and so on. No two may share a slot.
  consteval explicit WideTable(std::string_view characters) {
    for (std::size_t at = 0; at < characters.size(); at += 3) {
      const auto code =
          std::bit_cast<std::uint32_t>(std::array{characters[at], characters[at + 1], characters[at + 2], '\0'});
      if (slots_.at(slot_of(code)).meaning != 0) characters_share_a_slot();
      slots_.at(slot_of(code)) = {code, static_cast<int>(at / 3) + 1};
    }
  }

  int meaning_of(const char* bytes) const {
    std::uint32_t code = 0;
    std::memcpy(&code, bytes, sizeof code);
    code &= std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{0xFF, 0xFF, 0xFF, 0});
    const Slot slot = slots_[slot_of(code)];
    return slot.code == code ? slot.meaning : 0;
  }

 private:
  struct Slot {
    std::uint32_t code = 0;
    int meaning = 0;
  };

  static constexpr std::size_t slot_of(std::uint32_t code) { return code * 0x9E3779B1U >> 23U; }
  static void characters_share_a_slot() {}

  std::array<Slot, 512> slots_{};
};

inline constexpr WideTable files{"１２３４５６７８９"};
inline constexpr WideTable ranks{"一二三四五六七八九"};
/// In the order of `Kind`, and then the other names of the king and the dragon.
inline constexpr WideTable kinds{"歩香桂銀角飛金玉と杏圭全馬龍王竜"};

inline const char* after_spaces(const char* at) {
  while (*at == ' ') ++at;
  return at;
}

/// One to five digits; null if there are none or more.
inline const char* after_number(const char* at, int& number) {
  if (!is_digit(*at)) return nullptr;
  number = *at++ - '0';
#pragma GCC unroll 4
  for (int count = 1; count < 5; ++count) {
    if (!is_digit(*at)) return at;
    number = number * 10 + (*at++ - '0');
  }
  return is_digit(*at) ? nullptr : at;
}

/// Leaves the destination of 同 for the caller to fill in.
inline const char* after_move(const char* at, shogi::WrittenMove& move) {
  using shogi::Kind;
  if (const int file = files.meaning_of(at); file != 0) {
    const int rank = ranks.meaning_of(at + 3);
    if (rank == 0) return nullptr;
    move.to = shogi::Square::of_digits(static_cast<char>('0' + file), static_cast<char>('0' + rank));
    at += 6;
  } else {
    if (!BytePattern{"同"}.matches(at)) return nullptr;
    move.is_same_square = true;
    at += BytePattern{"同　"}.matches(at) ? 6 : 3;
  }
  int kind = kinds.meaning_of(at);
  if (kind == 0 && BytePattern{"成"}.matches(at)) {
    kind = kinds.meaning_of(at += 3);
    kind = kind != 0 && can_promote(static_cast<Kind>(kind)) ? static_cast<int>(promoted(static_cast<Kind>(kind))) : 0;
  }
  if (kind == 0) return nullptr;
  move.kind = static_cast<Kind>(kind);
  if (move.kind > Kind::dragon) move.kind = kind == static_cast<int>(Kind::dragon) + 1 ? Kind::king : Kind::dragon;
  at += 3;
  if (BytePattern{"打"}.matches(at)) {
    move.is_drop = true;
    return at + 3;
  }
  if (BytePattern{"成"}.matches(at)) {
    move.promotion = shogi::Promotion::promotes;
    at += 3;
  }
  if (!BytePattern{"(00)"}.matches(at)) return nullptr;
  move.from = shogi::Square::of_digits(at[1], at[2]);
  return move.from ? at + 4 : nullptr;
}

/// `( 0:16/00:00:16)`
inline const char* after_times(const char* at, shogi::Step& step) {
  std::array<int, 5> fields{};
  at = after_spaces(at + 1);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    at = after_number(at, fields[index]);
    if (at == nullptr || *at != ":/::)"[index]) return nullptr;
    ++at;
  }
  if (fields[0] > 9999) return nullptr;
  step.milliseconds = (fields[0] * 60 + fields[1]) * 1000;
  step.total_seconds = fields[2] * 3600 + fields[3] * 60 + fields[4];
  return at;
}

}  // namespace kifu::kif::plain
