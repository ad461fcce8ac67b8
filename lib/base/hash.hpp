#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// Users store these hashes, so they are the same on every machine and in every release.
namespace kifu {

/// XXH3 of 64 bits.
std::uint64_t hash_of(std::string_view bytes);
/// XXH3 of 128 bits, as 32 hex digits.
std::string long_hash_of(std::string_view bytes);

/// A well-mixed number for each input (the SplitMix64 finaliser), to make the keys of positions from.
constexpr std::uint64_t mixed(std::uint64_t value) {
  value *= 0x9E3779B97F4A7C15;
  value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
  value = (value ^ value >> 27) * 0x94D049BB133111EB;
  return value ^ value >> 31;
}

}  // namespace kifu
