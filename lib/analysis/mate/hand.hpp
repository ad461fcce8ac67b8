#pragma once

#include <array>
#include <cstdint>

#include "board/shogi/piece.hpp"

namespace kifu::shogi::mate {

/// From the cheapest piece on.
inline constexpr std::array<Kind, 7> hand_kinds{Kind::pawn, Kind::lance,  Kind::knight, Kind::silver,
                                                Kind::gold, Kind::bishop, Kind::rook};

/// The pieces in a hand, as one number: a byte for pawns and four bits for each other kind. The highest bit of each
/// count stays clear, so that one subtraction compares all the counts.
class Hand {
 public:
  /// At least as many of each kind as a hand can have.
  static constexpr Hand full() { return Hand{0x44444412}; }
  constexpr Hand() = default;

  constexpr int count(Kind kind) const { return static_cast<int>((bits_ & mask_of(kind)) >> shift_of(kind)); }
  constexpr bool has(Kind kind) const { return (bits_ & mask_of(kind)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  /// How many pieces other than pawns.
  constexpr int officers() const {
    return static_cast<int>(((bits_ >> 8U & 0x0F0F0FU) + (bits_ >> 12U & 0x0F0F0FU)) * 0x010101U >> 16U & 0xFFU);
  }
  constexpr std::uint32_t bits() const { return bits_; }

  constexpr Hand with(Kind kind) const { return Hand{bits_ + (1U << shift_of(kind))}; }
  /// The same hand if it has none.
  constexpr Hand without(Kind kind) const { return has(kind) ? Hand{bits_ - (1U << shift_of(kind))} : *this; }
  constexpr Hand with_count(Kind kind, int count) const {
    return Hand{(bits_ & ~mask_of(kind)) | static_cast<std::uint32_t>(count) << shift_of(kind)};
  }

  /// Whether it has at least as many of every kind.
  constexpr bool covers(Hand other) const { return guards_kept(other) == guards; }
  constexpr Hand most_with(Hand other) const {
    return Hand{other.bits_ ^ ((bits_ ^ other.bits_) & kinds_covered(other))};
  }
  constexpr Hand least_with(Hand other) const { return Hand{bits_ ^ ((bits_ ^ other.bits_) & kinds_covered(other))}; }
  constexpr bool operator==(const Hand&) const = default;

 private:
  static constexpr std::uint32_t guards = 0x88888880;

  constexpr explicit Hand(std::uint32_t bits) : bits_{bits} {}
  static constexpr unsigned shift_of(Kind kind) { return kind == Kind::pawn ? 0 : static_cast<unsigned>(kind) * 4; }
  static constexpr std::uint32_t mask_of(Kind kind) { return kind == Kind::pawn ? 0x7FU : 7U << shift_of(kind); }
  constexpr std::uint32_t guards_kept(Hand other) const { return ((bits_ | guards) - other.bits_) & guards; }
  /// The bits of each count that is at least the other's.
  constexpr std::uint32_t kinds_covered(Hand other) const {
    const std::uint32_t kept = guards_kept(other);
    return (kept - (kept >> 3U)) | (kept >> 7U & 1U) * 0xFU;
  }

  std::uint32_t bits_ = 0;
};

}  // namespace kifu::shogi::mate
