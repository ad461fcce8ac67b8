#pragma once

#include <unordered_set>

#include "document/game_writer.hpp"

namespace kifu {

/// Counts the records of training data in input order, and drops repeated positions if that is asked for.
class SampleTally {
 public:
  explicit SampleTally(bool drops_repeats) : drops_repeats_{drops_repeats} {}

  void take(Conversion& conversion);
  Phrase summary() const;

 private:
  bool drops_repeats_;
  std::unordered_set<std::uint64_t> seen_;
  std::uint64_t written_ = 0;
  std::uint64_t without_evaluation_ = 0;
  std::uint64_t repeats_ = 0;
};

}  // namespace kifu
