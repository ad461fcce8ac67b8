#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "analysis/identity/particulars.hpp"

namespace kifu {

/// Finds records with exactly the same moves. Where thousands of games have those, it looks by their particulars too,
/// so that it misses none that could be meant and yet gives only a few.
class TwinIndex {
 public:
  /// Appends their numbers, perhaps more than once. `line` is a hash of the moves.
  void find(std::uint64_t line, const Particulars& particulars, std::vector<std::uint32_t>& games) const;
  void add(std::uint64_t line, const Particulars& particulars, std::uint32_t game);

 private:
  static constexpr std::size_t most_under_a_key = 16;

  static std::array<std::uint64_t, 6> finer_keys(std::uint64_t line, const Particulars& particulars);

  std::unordered_multimap<std::uint64_t, std::uint32_t> games_;
};

}  // namespace kifu
