#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace kifu::testing {

/// Gives the same numbers for a seed with every standard library, which the standard distributions do not.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_{seed} {}

  int below(int limit) { return static_cast<int>(engine_() % static_cast<std::uint32_t>(limit)); }
  bool one_in(int count) { return below(count) == 0; }

  template <typename Item>
  const Item& pick(const std::vector<Item>& items) {
    return items[engine_() % items.size()];
  }

 private:
  std::mt19937 engine_;
};

}  // namespace kifu::testing
