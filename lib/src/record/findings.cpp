#include "record/findings.hpp"

#include <algorithm>
#include <utility>

#include "record/limits.hpp"
#include "record/messages.hpp"

namespace kifu {

void Findings::add(Finding finding) {
  if (!wants(finding.rule)) return;
  // A producer's habit repeats on every line; it is reported once a game.
  if (finding.rule == RuleId::nonstandard && !tolerances_.insert(finding.message.english).second) return;
  if (findings_.size() == limits::findings) {
    finding = make_finding(msg::too_many_findings, finding.span, limits::findings);
    full_ = true;
  }
  findings_.push_back(std::move(finding));
}

void Findings::reset(RuleSelection rules) {
  rules_ = rules;
  findings_.clear();
  if (!tolerances_.empty()) tolerances_.clear();
  full_ = false;
}

void Findings::sort() {
  if (findings_.size() < 2) return;
  std::ranges::stable_sort(findings_, {}, [](const Finding& finding) { return finding.span.begin; });
}

}  // namespace kifu
