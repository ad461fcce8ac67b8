#include "document/finding_counts.hpp"

#include <algorithm>
#include <set>

namespace kifu {

void FindingCounts::add(const CheckedGame& game) {
  std::set<const Rule*> seen;
  for (const Diagnostic& diagnostic : game.diagnostics) {
    RuleTally& tally = by_rule_[diagnostic.finding.rule];
    ++tally.findings;
    if (seen.insert(diagnostic.finding.rule).second) ++tally.games;
    tally.severity = std::max(tally.severity, diagnostic.severity);
    tally.fixable += diagnostic.is_fixable ? 1 : 0;
    fixable_ += diagnostic.is_fixable ? 1 : 0;
    ++by_severity_.at(static_cast<std::size_t>(diagnostic.severity));
  }
}

std::vector<std::pair<const Rule*, RuleTally>> FindingCounts::by_rule() const {
  std::vector<std::pair<const Rule*, RuleTally>> rows;
  for (const Rule* rule : all_rules()) {
    if (by_rule_.contains(rule)) rows.emplace_back(rule, by_rule_.at(rule));
  }
  std::ranges::stable_sort(rows, std::greater{}, [](const auto& row) { return row.second.findings; });
  return rows;
}

}  // namespace kifu
