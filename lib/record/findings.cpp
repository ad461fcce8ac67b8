#include "record/findings.hpp"

#include "record/limits.hpp"
#include "record/rules/limit.hpp"
#include "record/rules/nonstandard.hpp"

namespace kifu {

void Findings::add(Finding finding) {
  const Rule* rule = finding.rule;
  if (!wants(rule)) return;
  // A producer's habit repeats on every line; it is reported once a game.
  if (rule == &rules::nonstandard && !tolerances_.insert(finding.message).second) return;
  if (++counts_[rule] > limits::findings) {
    finding = make_finding(msg::too_many_findings, finding.span, limits::findings);
    // Whether a rule is turned on must not decide whether `limit` has a finding.
    if (!rule->on_by_default) finding.rule = rule;
  }
  findings_.push_back(std::move(finding));
}

void Findings::reset(const RuleSelection& selected) {
  selected_ = &selected;
  findings_.clear();
  if (!counts_.empty()) counts_.clear();
  if (!tolerances_.empty()) tolerances_.clear();
}

}  // namespace kifu
