#pragma once

#include <array>

#include "analysis/life/window.hpp"
#include "base/hash.hpp"

namespace kifu::go::life {

enum Role : std::uint8_t { attacker, defender };

constexpr Role opponent(Role role) { return role == attacker ? defender : attacker; }

/// A position, as a small value.
struct Situation {
  /// By role.
  std::array<Points, 2> stones{};
  /// Those that are connected to the outside, and so cannot be captured.
  std::array<Points, 2> safe{};
  Role to_move = attacker;
  /// Where the side to move may not take a ko back, unless it spends a threat.
  Spot ko = no_spot;
  /// How many ko threats each side has outside the fight. Only one side has any.
  std::array<std::uint8_t, 2> threats{};
  /// How many passes in a row have been made with no ko to wait for.
  std::uint8_t passes = 0;

  /// The attacker's ko threats less the defender's.
  std::int8_t threat_balance() const { return static_cast<std::int8_t>(threats[attacker] - threats[defender]); }

  /// It leaves out the threats, since most results hold for any number of them.
  std::uint64_t key() const {
    const auto folded = [](Points points, std::uint64_t low_seed, std::uint64_t high_seed) {
      const WideBits product = WideBits{low_half(points) ^ low_seed} * (high_half(points) ^ high_seed);
      return low_half(product) ^ high_half(product);
    };
    const std::uint64_t state = to_move | ko * 0x100U | passes * 0x10000U;
    return mixed(folded(stones[0], mixed(1), mixed(2)) + state) ^ folded(stones[1], mixed(3), mixed(4));
  }
};

}  // namespace kifu::go::life
