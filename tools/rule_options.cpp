#include "rule_options.hpp"

#include <numeric>

#include "text/strings.hpp"

namespace kifu::tools {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

std::vector<RuleId> rules_listed(std::string_view list) {
  std::vector<RuleId> rules;
  do {
    const std::string_view id = trim(take_field(list, ','));
    if (id != "all") {
      rules.push_back(known_rule(id).rule);
      continue;
    }
    for (const Rule& rule : all_rules()) rules.push_back(rule.rule);
  } while (!list.empty());
  return rules;
}

}  // namespace

const Rule& known_rule(std::string_view id) {
  if (const Rule* rule = rule_named(id)) return *rule;
  const Rule& nearest =
      *std::ranges::min_element(all_rules(), {}, [id](const Rule& rule) { return edit_distance(id, rule.id); });
  const bool is_close = edit_distance(id, nearest.id) * 3 <= id.size();
  throw UsageError{
      "there is no rule '" + std::string{id} + "'; " +
      (is_close ? "did you mean '" + std::string{nearest.id} + "'?" : "kifu-lint --list-rules shows them all")};
}

void RuleOptions::add_to(std::vector<Option>& options) {
  const auto switcher = [this](bool on) {
    return [this, on](const std::string& list) {
      for (const RuleId rule : rules_listed(list)) switches_.emplace_back(rule, on);
    };
  };
  const auto keep_only = [this](const std::string& list) {
    std::ranges::copy(rules_listed(list), std::back_inserter(only_));
  };
  options.push_back({"--enable", "RULES", "Turn rules on: ids with commas between, or all", switcher(true)});
  options.push_back({"--disable", "RULES", "Turn rules off", switcher(false)});
  options.push_back({"--only", "RULES", "Report only these rules", keep_only});
}

RuleSelection RuleOptions::selection() const {
  RuleSelection rules = only_.empty() ? default_rules() : RuleSelection{};
  for (const RuleId rule : only_) rules.set(rule, true);
  for (const auto& [rule, on] : switches_) rules.set(rule, on);
  return rules;
}

}  // namespace kifu::tools
