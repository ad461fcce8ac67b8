#pragma once

#include <vector>

#include "base/hash.hpp"
#include "board/go/chain_board.hpp"

namespace kifu::go {

/// Random numbers that depend only on their seed.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_{seed} {}

  std::size_t below(std::size_t limit) { return static_cast<std::size_t>((mixed(++state_) >> 32U) * limit >> 32U); }
  bool percent(int chance) { return static_cast<int>(below(100)) < chance; }

 private:
  std::uint64_t state_;
};

/// 1 for black and -1 for white, so that sums are black's lead.
constexpr int sign_of(Stone stone) { return (stone == Stone::black ? 1 : 0) - (stone == Stone::white ? 1 : 0); }

/// For each cell, from -100 where white always ends up with it, to 100 where black does.
using Ownership = std::vector<int>;

/// Plays a position out at random many times. The players answer ataris and contact, fill no eye of their own, and
/// leave a seki alone. Nobody plays on the `settled` cells, whose owners are known.
Ownership ownership_by_playouts(const ChainBoard& board, const std::vector<Stone>& settled, int playouts, Dice& dice);

}  // namespace kifu::go
