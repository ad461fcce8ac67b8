#pragma once

#include <cstddef>

namespace kifu {

inline constexpr std::size_t most_hints = 3;

/// The steps that the search for hints may take in one game. Steps, unlike time, give the same hints on every machine.
class Budget {
 public:
  /// False once it is used up.
  bool spend(std::size_t steps = 1) {
    left_ -= steps < left_ ? steps : left_;
    return left_ > 0;
  }

 private:
  std::size_t left_ = 400'000;
};

}  // namespace kifu
