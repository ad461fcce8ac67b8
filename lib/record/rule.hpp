#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/language.hpp"
#include "base/node_budget.hpp"

namespace kifu {

class Findings;
class Replay;

enum class Severity : std::uint8_t { note, warning, error };

constexpr std::string_view name_of(Severity severity) {
  if (severity == Severity::note) return "note";
  return severity == Severity::warning ? "warning" : "error";
}

enum class Games : std::uint8_t { shogi, go, both };

constexpr std::string_view name_of(Games games) {
  if (games == Games::both) return "both";
  return games == Games::go ? "go" : "shogi";
}

/// Which position is drawn beside a finding.
enum class Diagram : std::uint8_t { before_move, after_move, none };

/// Everything that the tools and the manual know of a rule. Each has a file of its own, and is told by its address.
struct Rule {
  /// What users select and silence. It never changes.
  std::string_view id;
  Severity severity;
  Games games;
  std::string_view summary;
  std::string_view explanation;
  std::string_view example;
  /// Shown beside findings, so it is in both languages.
  Words advice;
  struct Japanese {
    std::string_view name;
    std::string_view summary;
    std::string_view explanation;
  } japanese;
  bool on_by_default = true;
  Diagram diagram = Diagram::before_move;
  /// Called for each game that was read whole; a warning's only if its moves could be played. Null for a rule that only
  /// readers raise, or that compares games.
  void (*check)(const Replay& game, Findings& findings) = nullptr;
  /// Its check may take far longer than reading the game.
  bool searches = false;
  /// It speaks for other rules, so it is on unless it is turned off by name.
  bool comes_with_others = false;

  std::string_view summary_in(Language language) const {
    return language == Language::japanese ? japanese.summary : summary;
  }
  std::string_view explanation_in(Language language) const {
    return language == Language::japanese ? japanese.explanation : explanation;
  }
};

/// Which rules are on, and how severe each is.
class RuleSelection {
 public:
  static RuleSelection defaults() { return RuleSelection{true}; }
  RuleSelection() = default;

  bool has(const Rule* rule) const {
    const Change* change = find(rule);
    return change != nullptr && change->is_on ? *change->is_on
                                              : (has_defaults_ && rule->on_by_default) || rule->comes_with_others;
  }
  Severity severity_of(const Rule* rule) const {
    const Change* change = find(rule);
    return change != nullptr ? change->severity : rule->severity;
  }

  void set(const Rule* rule, bool is_on) { change_for(rule).is_on = is_on; }
  void set_severity(const Rule* rule, Severity severity) { change_for(rule).severity = severity; }
  /// Turns every rule off, and keeps the severities.
  void clear() {
    has_defaults_ = false;
    for (Change& change : changes_) change.is_on.reset();
  }

  SearchLimits search_limits;

 private:
  struct Change {
    const Rule* rule;
    std::optional<bool> is_on;
    Severity severity;
  };

  explicit RuleSelection(bool has_defaults) : has_defaults_{has_defaults} {}

  const Change* find(const Rule* rule) const {
    const auto found = std::ranges::find(changes_, rule, &Change::rule);
    return found == changes_.end() ? nullptr : &*found;
  }
  Change& change_for(const Rule* rule) {
    const auto found = std::ranges::find(changes_, rule, &Change::rule);
    return found == changes_.end() ? changes_.emplace_back(Change{rule, {}, rule->severity}) : *found;
  }

  bool has_defaults_ = false;
  std::vector<Change> changes_;
};

}  // namespace kifu
