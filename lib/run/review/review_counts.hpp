#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "base/language.hpp"

namespace kifu {

/// What a review says in its closing line. Any thread may count.
struct ReviewCounts {
  using Count = std::atomic<std::uint64_t>;

  Phrase summary(std::uint64_t files) const;

  Count reviewed = 0;
  Count listed_moves = 0;
  Count undecided_turns = 0;
  Count resumed = 0;
  Count unevaluated = 0;
  Count partly_evaluated = 0;
  Count of_other_kind = 0;
  Count given_up = 0;
  Count unread = 0;
  Count unwritten = 0;
  /// Set with `--problems`.
  std::optional<Count> problems;
  bool has_engine = false;
};

}  // namespace kifu
