#pragma once

#include <bit>
#include <cstdint>

/// Sets of up to 128 squares or points, one bit for each.
namespace kifu {

__extension__ using WideBits = unsigned __int128;

constexpr std::uint64_t low_half(WideBits set) { return static_cast<std::uint64_t>(set); }
constexpr std::uint64_t high_half(WideBits set) { return static_cast<std::uint64_t>(set >> 64U); }

/// For a set that is not empty.
constexpr std::uint8_t first_of(WideBits set) {
  return static_cast<std::uint8_t>(low_half(set) != 0 ? std::countr_zero(low_half(set))
                                                      : 64 + std::countr_zero(high_half(set)));
}
constexpr std::uint8_t last_of(WideBits set) {
  return static_cast<std::uint8_t>(high_half(set) != 0 ? 127 - std::countl_zero(high_half(set))
                                                       : 63 - std::countl_zero(low_half(set)));
}
constexpr std::uint8_t take_first(WideBits& set) {
  const std::uint8_t first = first_of(set);
  set &= set - 1;
  return first;
}
constexpr WideBits only_first(WideBits set) { return set & -set; }
constexpr bool has_several(WideBits set) { return (set & (set - 1)) != 0; }
/// Made for sets of a few members.
constexpr int count_of(WideBits set) {
  int count = 0;
  for (; set != 0; set &= set - 1) ++count;
  return count;
}

}  // namespace kifu
