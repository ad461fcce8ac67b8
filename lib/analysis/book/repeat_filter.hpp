#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace kifu {

/// Tells the keys that have come often enough. It has a Bloom filter for each time, of a byte for each key that is
/// added, so it lets a few others pass too. Keys must be well mixed.
class RepeatFilter {
 public:
  /// More than four times would take more memory than they save.
  RepeatFilter(std::size_t keys, std::size_t times)
      : times_{std::min<std::size_t>(times, 4)}, blocks_{keys / 8 + 1}, words_(blocks_ * times_) {}

  void add(std::uint64_t key) {
    const std::uint64_t bits = bits_of(key);
    for (std::uint64_t& word : std::span{words_}.subspan(block_of(key), times_)) {
      if ((word & bits) == bits) continue;
      word |= bits;
      return;
    }
  }

  bool may_have_repeated(std::uint64_t key) const {
    return std::ranges::all_of(std::span{words_}.subspan(block_of(key), times_),
                               [bits = bits_of(key)](std::uint64_t word) { return (word & bits) == bits; });
  }

 private:
  std::size_t block_of(std::uint64_t key) const {
    return static_cast<std::size_t>((key >> 32U) * blocks_ >> 32U) * times_;
  }
  static std::uint64_t bits_of(std::uint64_t key) {
    return 1ULL << (key & 63U) | 1ULL << (key >> 6U & 63U) | 1ULL << (key >> 12U & 63U) | 1ULL << (key >> 18U & 63U);
  }

  std::size_t times_;
  std::size_t blocks_;
  std::vector<std::uint64_t> words_;
};

}  // namespace kifu
