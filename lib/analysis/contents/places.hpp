#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "analysis/contents/transcript.hpp"

namespace kifu {

/// For each node of a transcript, a number that the same node of another record has too.
struct Places {
  /// No two nodes have the same place. The moves of the main line take theirs from `main_moves`, if that is given.
  /// Lines that start with the same move are told apart by their order, unless `other` has the very same line.
  static Places of(const Transcript& transcript, std::span<const std::uint64_t> main_moves = {},
                   const Places* other = nullptr);
  /// All the nodes that the same moves and stones lead to have one place.
  static Places by_moves(const Transcript& transcript);

  std::vector<std::uint64_t> of_nodes;
  /// By what they have in common, a hash of each line that starts alike.
  std::map<std::uint64_t, std::vector<std::uint64_t>> twins;
  /// By the place that they part from, the first places of two or more lines beside the main one, in order.
  std::map<std::uint64_t, std::vector<std::uint64_t>> forks;
};

}  // namespace kifu
