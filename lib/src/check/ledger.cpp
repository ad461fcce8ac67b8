#include "check/ledger.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "batch/output_file.hpp"
#include "check/checker.hpp"
#include "lint/messages.hpp"

namespace kifu {

Ledger::Ledger(const std::string& baseline_path) {
  if (!baseline_path.empty()) baseline_ = Baseline::read(baseline_path);
}

const Ledger::FirstCopy* Ledger::find_earlier(FirstCopy game) {
  // Thousands of short games can have the same moves. Past this many, only one with the same particulars is found.
  constexpr std::size_t most_compared = 32;
  const GameIdentity& identity = game.identity;
  std::vector<FirstCopy>* alike = &first_copies_[identity.key];
  for (const FirstCopy& first : *alike) {
    if (first.identity.may_be(identity)) return &first;
  }
  if (alike->size() == most_compared) {
    alike = &first_copies_[fmt::format("{}|{}", identity.key, fmt::join(identity.particulars, "|"))];
    if (!alike->empty()) return alike->data();
  }
  alike->push_back(std::move(game));
  return nullptr;
}

void Ledger::settle(CheckedGame& game) {
  if (!game.identity.key.empty()) {
    const std::string place = game.is_one_of_several()
                                  ? fmt::format("{}:{}", game.shown_path, game.as_duplicate.begin.line)
                                  : game.shown_path;
    const std::string within =
        fmt::format("{}|{}", game.path.substr(std::min(game.file.size(), game.path.size())), game.index);
    const FirstCopy* first = find_earlier({place, game.file, within, game.identity});
    // A file that is named twice, or through a link, is no copy of itself.
    if (first != nullptr && game.may_be_duplicate &&
        (first->within != within || !are_same_file(first->file, game.file))) {
      game.as_duplicate.finding.message = say(msg::same_game.text, first->place);
      game.diagnostics.insert(game.diagnostics.begin(), game.as_duplicate);
    }
  }
  if (baseline_) baseline_->hide_known(game);
}

void Ledger::count(CheckedGame& game) {
  shorten_long_runs(game.diagnostics);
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
