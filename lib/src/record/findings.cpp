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
  if (++counts_[finding.rule] > limits::findings) {
    rules_.set(finding.rule, false);
    // Whether `nonstandard` is checked must not decide whether `limit` has a finding.
    const RuleId rule = finding.rule == RuleId::nonstandard ? finding.rule : RuleId::limit;
    finding = make_finding(msg::too_many_findings, finding.span, limits::findings);
    finding.rule = rule;
  }
  findings_.push_back(std::move(finding));
}

void Findings::reset(RuleSelection rules) {
  rules_ = rules;
  findings_.clear();
  counts_.clear();
  if (!tolerances_.empty()) tolerances_.clear();
}

void Findings::truncate(std::size_t count) {
  for (; findings_.size() > count; findings_.pop_back()) counts_[findings_.back().rule] = 0;
}

}  // namespace kifu
