#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "command_line.hpp"
#include "run/lint/check_setup.hpp"

namespace kifu::tools {

/// Every id, each followed by a blank.
std::string rule_choices();
/// Throws `UsageError`, with the nearest id, for one that does not exist.
const Rule* known_rule(std::string_view id);

/// What kifu-lint and kifu-report share: rules, configuration, baseline and language.
void add_check_options(std::vector<Option>& options, CheckRequest& check);

Option nodes_option(SearchLimits& limits);

}  // namespace kifu::tools
