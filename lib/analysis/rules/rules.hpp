#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "record/replay.hpp"
#include "record/rules/reader_rules.hpp"

namespace kifu {

namespace rules {
#define KIFU_RULE(name) extern const Rule name;  // NOLINT(readability-redundant-declaration)
#include "analysis/rules/rule_list.inc"
#undef KIFU_RULE
}  // namespace rules

/// In the order of rule_list.inc.
std::span<const Rule* const> all_rules();
const Rule* rule_named(std::string_view id);
std::vector<std::string_view> rule_ids();

/// Whether a finding shows that its game is not whole and legal: an error, or a foul that stands in for one.
inline bool is_fault(const Finding& finding) {
  return finding.rule->severity == Severity::error || finding.rule == &rules::recorded_foul;
}

/// Whether a finding shows that reading stopped.
inline bool stops_reading(const Finding& finding) {
  return finding.rule == &rules::syntax || finding.rule == &rules::limit;
}

/// Runs the check of every rule that the findings want, for a record that was read whole.
void check_rules(const Replay& game, Findings& findings);

}  // namespace kifu
