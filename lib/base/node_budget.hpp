#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <optional>
#include <utility>

namespace kifu {

/// Counts the moves that a search makes. Work is bounded by them and not by time, so that answers can be repeated.
class NodeBudget {
 public:
  /// If given, `progress` is added to now and then, for another thread to show.
  explicit NodeBudget(std::uint64_t nodes, std::atomic<std::uint64_t>* progress = nullptr)
      : most_{nodes}, progress_{progress} {}

  bool is_spent() const { return used_ >= most_; }
  std::uint64_t used() const { return used_; }
  std::uint64_t left() const { return is_spent() ? 0 : most_ - used_; }

  /// Calls `search(NodeBudget&)` with no more than so many of the nodes that are left.
  auto with_at_most(std::uint64_t nodes, auto search) {
    const std::uint64_t whole = std::exchange(most_, used_ + std::min(nodes, left()));
    auto result = search(*this);
    most_ = whole;
    return result;
  }

  /// Counts one move; false if there is none left.
  bool spend() {
    constexpr std::uint64_t step = 1024;
    if (is_spent()) return false;
    if (++used_ % step == 0 && progress_ != nullptr) progress_->fetch_add(step, std::memory_order_relaxed);
    return true;
  }

 private:
  std::uint64_t most_;
  std::uint64_t used_ = 0;
  std::atomic<std::uint64_t>* progress_;
};

/// How far the searches of a run may go.
struct SearchLimits {
  /// For each position. Without it, each kind of search has its usual bound.
  std::optional<std::uint64_t> nodes;
  std::atomic<std::uint64_t>* progress = nullptr;

  NodeBudget budget(std::uint64_t usual_nodes) const { return NodeBudget{nodes.value_or(usual_nodes), progress}; }
};

}  // namespace kifu
