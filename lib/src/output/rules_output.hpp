#pragma once

#include <string>

#include "lint/rules.hpp"

/// The rule table, for people.
namespace kifu {

/// One line a rule.
std::string list_rules_as_text();
std::string list_rules_as_jsonl();
std::string explain(const Rule& rule);

}  // namespace kifu
