#include "check/ledger.hpp"

#include <algorithm>

#include "batch/output_file.hpp"
#include "lint/messages.hpp"

namespace kifu {

Ledger::Ledger(const std::string& baseline_path) {
  if (!baseline_path.empty()) baseline_.emplace(baseline_path);
}

void Ledger::settle(CheckedGame& game) {
  if (!game.identity.empty()) {
    const std::string place =
        game.is_one_of_several() ? fmt::format("{}:{}", game.path, game.as_duplicate.begin.line) : game.path;
    const std::string within =
        fmt::format("{}|{}", game.path.substr(std::min(game.file.size(), game.path.size())), game.index);
    const auto [entry, is_new] = first_copies_.try_emplace(game.identity, FirstCopy{place, game.file, within});
    const FirstCopy& first = entry->second;
    // A file that is named twice, or through a link, is no copy of itself.
    if (!is_new && (first.within != within || identity_of(first.file) != identity_of(game.file))) {
      game.as_duplicate.finding.message = say(msg::same_game.text, first.place);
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
