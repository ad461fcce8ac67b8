#pragma once

#include <string>

#include "analysis/rules/rules.hpp"

/// The rule table, for people.
namespace kifu {

/// One line a rule.
std::string list_rules_as_text(Language language);
std::string list_rules_as_jsonl();
/// docs/rules.md
std::string list_rules_as_markdown();
std::string explain(const Rule* rule, Language language);
std::string explain_in_markdown(const Rule* rule);

}  // namespace kifu
