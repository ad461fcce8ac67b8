#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/mate/hand.hpp"
#include "base/hash.hpp"

namespace kifu::shogi::mate {

/// The positions from the root to the present one. The attacker gains nothing by coming back to one with no more in
/// hand, and perpetual check loses, so such a line is no mate.
class SearchPath {
 public:
  std::size_t size() const { return steps_.size(); }
  /// Tells the path up to that depth from any other.
  std::uint64_t key_until(std::size_t depth) const { return steps_[depth].path_key; }

  void push(std::uint64_t key, Hand hand) {
    const std::uint64_t before = steps_.empty() ? 0 : steps_.back().path_key;
    std::uint16_t& latest = latest_[key % latest_.size()];
    steps_.push_back({key, mixed(before ^ (key + hand.bits())), hand, latest});
    latest = static_cast<std::uint16_t>(steps_.size());
  }
  void pop() {
    latest_[steps_.back().key % latest_.size()] = steps_.back().earlier;
    steps_.pop_back();
  }

  /// The depth of the latest position that this one repeats.
  std::optional<std::size_t> repeated_by(std::uint64_t key, Hand hand) const {
    for (std::size_t count = latest_[key % latest_.size()]; count != 0; count = steps_[count - 1].earlier) {
      if (steps_[count - 1].key == key && steps_[count - 1].hand.covers(hand)) return count - 1;
    }
    return std::nullopt;
  }

 private:
  struct Step {
    std::uint64_t key;
    std::uint64_t path_key;
    Hand hand;
    /// From 1, the step before it in its bucket.
    std::uint16_t earlier;
  };

  std::vector<Step> steps_;
  std::array<std::uint16_t, 1024> latest_{};
};

/// The positions of the path on whose repetition a disproof rests, if any. It holds only below them.
struct Repetitions {
  static constexpr std::uint16_t no_depth = 0xFFFF;

  /// The depths of the first and the last.
  std::uint16_t first = no_depth;
  std::uint16_t last = 0;
  /// The one before the last, or any depth between the two where that is not known.
  std::uint16_t before_last = 0;

  static Repetitions between(std::size_t first, std::size_t last) {
    return {static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(last),
            static_cast<std::uint16_t>(first == last ? 0 : last - 1)};
  }
  bool empty() const { return first == no_depth; }

  void add(const Repetitions& other) {
    if (other.empty()) return;
    const std::uint16_t lower = last == other.last ? 0 : std::min(last, other.last);
    *this = {std::min(first, other.first), std::max(last, other.last),
             std::max({lower, before_last, other.before_last})};
  }
  /// What is left once the position at that depth is itself disproved.
  void leave(std::size_t depth) {
    if (first >= depth) {
      *this = {};
    } else if (last == depth) {
      *this = between(first, std::max(first, before_last));
    }
  }
};

}  // namespace kifu::shogi::mate
