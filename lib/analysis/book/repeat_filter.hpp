#pragma once

#include <cstdint>
#include <vector>

namespace kifu {

/// Tells the keys that have come more than once, in two bytes for each key that is added. It is a pair of Bloom
/// filters, so it lets a few others pass too. Keys must be well mixed.
class RepeatFilter {
 public:
  explicit RepeatFilter(std::size_t keys) : blocks_(keys / 8 + 1) {}

  void add(std::uint64_t key) {
    Block& block = blocks_[block_of(key)];
    const std::uint64_t bits = bits_of(key);
    if ((block.once & bits) == bits) block.twice |= bits;
    block.once |= bits;
  }

  bool may_have_repeated(std::uint64_t key) const {
    return (blocks_[block_of(key)].twice & bits_of(key)) == bits_of(key);
  }

 private:
  struct Block {
    std::uint64_t once = 0;
    std::uint64_t twice = 0;
  };

  std::size_t block_of(std::uint64_t key) const {
    return static_cast<std::size_t>((key >> 32U) * blocks_.size() >> 32U);
  }
  static std::uint64_t bits_of(std::uint64_t key) {
    return 1ULL << (key & 63U) | 1ULL << (key >> 6U & 63U) | 1ULL << (key >> 12U & 63U) | 1ULL << (key >> 18U & 63U);
  }

  std::vector<Block> blocks_;
};

}  // namespace kifu
