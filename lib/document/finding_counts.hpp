#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "document/checked_game.hpp"

namespace kifu {

/// The findings of a run under one rule.
struct RuleTally {
  std::uint64_t findings = 0;
  std::uint64_t games = 0;
  std::uint64_t fixable = 0;
  /// The highest, where overrides give the rule several.
  Severity severity = Severity::note;
};

class FindingCounts {
 public:
  void add(const CheckedGame& game);

  std::uint64_t count_of(Severity severity) const { return by_severity_.at(static_cast<std::size_t>(severity)); }
  std::uint64_t fixable() const { return fixable_; }
  bool reaches(Severity failing) const { return count_of(Severity::error) + count_of(failing) > 0; }
  /// The rules that have findings, those with the most first.
  std::vector<std::pair<const Rule*, RuleTally>> by_rule() const;

 private:
  std::map<const Rule*, RuleTally> by_rule_;
  std::array<std::uint64_t, 3> by_severity_{};
  std::uint64_t fixable_ = 0;
};

}  // namespace kifu
