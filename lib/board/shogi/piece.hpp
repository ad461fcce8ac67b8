#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/color.hpp"

namespace kifu::shogi {

/// A promoted kind is its base kind plus 8.
enum class Kind : std::uint8_t {
  none,
  pawn,
  lance,
  knight,
  silver,
  bishop,
  rook,
  gold,
  king,
  tokin,
  promoted_lance,
  promoted_knight,
  promoted_silver,
  horse,
  dragon,
};
inline constexpr std::size_t kind_count = 15;

constexpr std::size_t index_of(Kind kind) { return static_cast<std::size_t>(kind); }
constexpr bool can_promote(Kind kind) { return kind >= Kind::pawn && kind <= Kind::rook; }
constexpr bool is_promoted(Kind kind) { return kind > Kind::king; }
constexpr Kind promoted(Kind kind) { return can_promote(kind) ? static_cast<Kind>(index_of(kind) + 8) : kind; }
constexpr Kind unpromoted(Kind kind) { return is_promoted(kind) ? static_cast<Kind>(index_of(kind) - 8) : kind; }

/// In the order in which hands are written. The king is there because faulty records put one in hand.
inline constexpr std::array<Kind, 8> base_kinds{Kind::king,   Kind::rook,   Kind::bishop, Kind::gold,
                                                Kind::silver, Kind::knight, Kind::lance,  Kind::pawn};

/// A count for each base kind: a hand, the box, or the whole set.
class PieceCounts {
 public:
  constexpr int operator[](Kind kind) const { return counts_[index_of(kind) - 1]; }
  /// Stops at 255, far above any true count, rather than wrap around to one that looks right.
  constexpr void add(Kind kind, int count) {
    const int sum = (*this)[kind] + count;
    counts_[index_of(kind) - 1] = static_cast<std::uint8_t>(sum < 255 ? sum : 255);
  }
  constexpr void take(Kind kind) { --counts_[index_of(kind) - 1]; }
  constexpr bool operator==(const PieceCounts&) const = default;

 private:
  std::array<std::uint8_t, 8> counts_{};
};

/// How many pieces of a base kind the 40-piece set has.
constexpr int count_in_set(Kind kind) {
  if (kind == Kind::pawn) return 18;
  return kind == Kind::bishop || kind == Kind::rook || kind == Kind::king ? 2 : 4;
}

/// What a cell holds: a piece of one side, nothing, or the wall.
class Piece {
 public:
  static constexpr std::size_t code_count = 65;

  constexpr Piece() = default;
  constexpr Piece(Color color, Kind kind) : code_{static_cast<std::uint8_t>(color_bit(color) | index_of(kind))} {}
  static constexpr Piece wall() {
    Piece piece;
    piece.code_ = code_count - 1;
    return piece;
  }

  constexpr bool empty() const { return code_ == 0; }
  constexpr bool belongs_to(Color color) const { return (code_ & color_bit(color)) != 0; }
  constexpr Color color() const { return belongs_to(Color::white) ? Color::white : Color::black; }
  constexpr Kind kind() const { return static_cast<Kind>(code_ & 15U); }
  constexpr std::size_t code() const { return code_; }
  constexpr bool operator==(const Piece&) const = default;

 private:
  static constexpr std::size_t color_bit(Color color) { return std::size_t{16} << index_of(color); }

  std::uint8_t code_ = 0;
};

}  // namespace kifu::shogi
