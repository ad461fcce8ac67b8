#include "check/ledger.hpp"

#include <algorithm>

#include "lint/messages.hpp"

namespace kifu {

Ledger::Ledger(const std::string& baseline_path) {
  if (!baseline_path.empty()) baseline_.emplace(baseline_path);
}

void Ledger::settle(CheckedGame& game) {
  if (!game.identity.empty()) {
    const std::string place =
        game.is_one_of_several() ? fmt::format("{}:{}", game.path, game.as_duplicate.begin.line) : game.path;
    if (const auto [first, is_new] = first_places_.try_emplace(game.identity, place); !is_new) {
      game.as_duplicate.finding.message = say(msg::same_game.text, first->second);
      game.diagnostics.insert(game.diagnostics.begin(), game.as_duplicate);
    }
  }
  if (baseline_) baseline_->hide_known(game);
}

void Ledger::count(const CheckedGame& game) {
  RuleSelection seen;
  for (const Diagnostic& diagnostic : game.diagnostics) {
    const RuleId rule = diagnostic.finding.rule;
    RuleTally& tally = by_rule_[static_cast<std::size_t>(rule)];
    ++tally.findings;
    if (!seen.has(rule)) ++tally.games;
    seen.set(rule, true);
    tally.severity = std::max(tally.severity, diagnostic.severity);
    tally.fixable += diagnostic.is_fixable ? 1 : 0;
    fixable_ += diagnostic.is_fixable ? 1 : 0;
    ++by_severity_[static_cast<std::size_t>(diagnostic.severity)];
  }
}

std::vector<std::pair<RuleId, RuleTally>> Ledger::by_rule() const {
  std::vector<std::pair<RuleId, RuleTally>> rows;
  for (const Rule& rule : all_rules()) {
    if (const RuleTally& tally = by_rule_[static_cast<std::size_t>(rule.rule)]; tally.findings > 0)
      rows.emplace_back(rule.rule, tally);
  }
  std::ranges::stable_sort(rows, std::greater{}, [](const auto& row) { return row.second.findings; });
  return rows;
}

}  // namespace kifu
