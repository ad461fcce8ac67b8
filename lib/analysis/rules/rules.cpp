#include "analysis/rules/rules.hpp"

#include <algorithm>
#include <array>

namespace kifu {
namespace {

constexpr std::array rule_table{
#define KIFU_RULE(name) &rules::name,
#include "analysis/rules/rule_list.inc"
#undef KIFU_RULE
};

std::vector<const Rule*> rules_with_checks(Games game) {
  std::vector<const Rule*> chosen;
  for (const Rule* rule : rule_table) {
    if (rule->check != nullptr && (rule->games == game || rule->games == Games::both)) chosen.push_back(rule);
  }
  return chosen;
}

}  // namespace

std::span<const Rule* const> all_rules() { return rule_table; }

const Rule* rule_named(std::string_view id) {
  const auto found = std::ranges::find(rule_table, id, &Rule::id);
  return found == rule_table.end() ? nullptr : *found;
}

std::vector<std::string_view> rule_ids() {
  std::vector<std::string_view> ids(rule_table.size());
  std::ranges::transform(rule_table, ids.begin(), &Rule::id);
  return ids;
}

void check_rules(const Replay& game, Findings& findings) {
  static const std::vector<const Rule*> for_go = rules_with_checks(Games::go);
  static const std::vector<const Rule*> for_shogi = rules_with_checks(Games::shogi);
  for (const Rule* rule : game.record().game == GameKind::go ? for_go : for_shogi) {
    if (findings.wants(rule) && (game.has_played() || rule->severity != Severity::warning)) rule->check(game, findings);
  }
}

}  // namespace kifu
