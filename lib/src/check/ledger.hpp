#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_map>

#include "check/baseline.hpp"
#include "check/checked_game.hpp"

namespace kifu {

/// The findings of a run under one rule.
struct RuleTally {
  std::uint64_t findings = 0;
  std::uint64_t games = 0;
  std::uint64_t fixable = 0;
  /// The highest, where overrides give the rule several.
  Severity severity = Severity::note;
};

/// What depends on the games that came before: duplicates, the baseline and the counts. It takes games in input order.
class Ledger {
 public:
  explicit Ledger(const std::string& baseline_path);

  /// Adds `duplicate-game`, and takes out what the baseline knows.
  void settle(CheckedGame& game);
  /// Cuts long runs of one warning short, and counts the findings that are left to show.
  void count(CheckedGame& game);

  const std::optional<Baseline>& baseline() const { return baseline_; }
  std::uint64_t count_of(Severity severity) const { return by_severity_[static_cast<std::size_t>(severity)]; }
  std::uint64_t fixable() const { return fixable_; }
  bool reaches(Severity failing) const { return count_of(Severity::error) + count_of(failing) > 0; }
  /// The rules that have findings, those with the most first.
  std::vector<std::pair<RuleId, RuleTally>> by_rule() const;

 private:
  struct FirstCopy {
    std::string place;
    std::string file;
    /// Its member and index.
    std::string within;
    GameIdentity identity;
  };

  /// Null if the game is the first of its kind, which it is then noted as.
  const FirstCopy* find_earlier(FirstCopy game);

  std::optional<Baseline> baseline_;
  /// By key, and for short games also by key and particulars.
  std::unordered_map<std::string, std::vector<FirstCopy>> first_copies_;
  std::array<RuleTally, rule_count> by_rule_{};
  std::array<std::uint64_t, 3> by_severity_{};
  std::uint64_t fixable_ = 0;
};

}  // namespace kifu
