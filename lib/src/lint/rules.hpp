#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "record/rule_id.hpp"

namespace kifu {

enum class Severity : std::uint8_t { note, warning, error };

constexpr std::string_view name_of(Severity severity) {
  if (severity == Severity::note) return "note";
  return severity == Severity::warning ? "warning" : "error";
}

/// Everything that the tools and the manual say about a rule.
struct Rule {
  RuleId rule;
  /// What users select and silence. It never changes.
  std::string_view id;
  Severity severity;
  /// `shogi`, `go` or `both`.
  std::string_view games;
  std::string_view summary;
  std::string_view explanation;
  std::string_view example;
  std::string_view advice;
  bool on_by_default = true;
};

std::span<const Rule> all_rules();
const Rule& rule_of(RuleId rule);
const Rule* rule_named(std::string_view id);

std::vector<std::string_view> rule_ids();

/// A finding about an ending or a setup has the position after its move, and any other the one before.
constexpr bool shows_position_after(RuleId rule) {
  return rule == RuleId::bad_declaration || rule == RuleId::result_mismatch || rule == RuleId::no_liberties;
}

/// Whether a board helps to see what is wrong. It adds nothing to a wrong number or time.
constexpr bool is_shown_on_board(RuleId rule) { return rule != RuleId::move_number && rule != RuleId::clock_mismatch; }

/// A severity for each rule.
class Severities {
 public:
  Severity operator[](RuleId rule) const { return levels_[static_cast<std::size_t>(rule)]; }
  Severity& operator[](RuleId rule) { return levels_[static_cast<std::size_t>(rule)]; }

 private:
  std::array<Severity, rule_count> levels_{};
};

Severities default_severities();
RuleSelection default_rules();
/// The errors, and the fouls that stand in for them: what decides whether a game is whole and legal.
RuleSelection error_rules();

}  // namespace kifu
