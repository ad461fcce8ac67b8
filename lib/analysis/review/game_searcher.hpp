#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

#include "analysis/review/schedule.hpp"

namespace kifu {

/// Has positions of one game searched, and takes those of the opening from the other games where it can.
class GameSearcher {
 public:
  /// The last two arguments must outlive it.
  GameSearcher(const Replay& game, int candidates, const Assessor& assess, SharedOpenings& openings);

  std::size_t positions() const { return positions_; }
  /// The positions go by the number of moves played, and the assessments are in their order.
  std::vector<Assessment> search(const std::set<std::size_t>& positions, std::uint64_t nodes) const;

 private:
  int candidates_;
  const Assessor& assess_;
  SharedOpenings& openings_;
  std::size_t positions_ = 1;
  /// A key for each position of the opening.
  std::vector<std::uint64_t> opening_lines_;
};

}  // namespace kifu
