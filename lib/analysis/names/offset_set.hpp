#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "base/bits.hpp"
#include "board/go/symmetry.hpp"

namespace kifu::go {

/// A set of points around a move, none more than `reach` lines from it, in one machine word.
class OffsetSet {
 public:
  static constexpr int reach = 3;
  static constexpr int side = 2 * reach + 1;
  static constexpr unsigned row_mask = (1U << side) - 1;

  constexpr OffsetSet() = default;
  constexpr explicit OffsetSet(Offset offset)
      : bits_{std::uint64_t{1} << ((offset.y + reach) * side + offset.x + reach)} {}

  /// Row by row from the top left, one bit a point.
  static constexpr OffsetSet of_bits(std::uint64_t bits) {
    OffsetSet set;
    set.bits_ = bits;
    return set;
  }
  /// Every point whose coordinates are both within `radius`.
  static constexpr OffsetSet square(int radius) {
    OffsetSet set;
    for (int y = -radius; y <= radius; ++y)
      set.bits_ |= ((std::uint64_t{1} << (2 * radius + 1)) - 1) << ((y + reach) * side + reach - radius);
    return set;
  }

  static constexpr OffsetSet neighbours() {
    OffsetSet set;
    for (const Offset offset : neighbour_offsets) set |= OffsetSet{offset};
    return set;
  }

  constexpr OffsetSet operator|(OffsetSet other) const { return of_bits(bits_ | other.bits_); }
  constexpr OffsetSet operator&(OffsetSet other) const { return of_bits(bits_ & other.bits_); }
  constexpr OffsetSet operator-(OffsetSet other) const { return of_bits(bits_ & ~other.bits_); }
  constexpr OffsetSet& operator|=(OffsetSet other) { return *this = *this | other; }
  constexpr OffsetSet only_if(bool condition) const { return of_bits(bits_ * bit(condition)); }
  constexpr bool includes(OffsetSet other) const { return (other - *this).empty(); }
  constexpr bool has(Offset offset) const { return includes(OffsetSet{offset}); }
  /// From the top, with the leftmost point in the lowest bit.
  constexpr std::size_t row(std::size_t index) const { return bits_ >> (index * side) & row_mask; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool operator==(const OffsetSet&) const = default;

  template <typename Visit>
  constexpr void for_each(Visit visit) const {
    for (std::uint64_t rest = bits_; rest != 0; rest &= rest - 1) {
      visit(Offset{std::countr_zero(rest) % side - reach, std::countr_zero(rest) / side - reach});
    }
  }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace kifu::go
