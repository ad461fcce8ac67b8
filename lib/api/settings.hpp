#pragma once

#include "analysis/filters/game_filter.hpp"
#include "kifu/options.hpp"
#include "run/pipeline/run_options.hpp"

/// From the public options to the library's own. Each throws `std::invalid_argument` for one that is not understood.
namespace kifu::detail {

RunOptions run_options_for(const std::vector<std::string>& paths, const InputOptions& options);
GameFilter filter_for(const InputOptions& options);
RuleSelection rules_for(const std::vector<std::string>& more_rules, const LintOptions& options);
WriteOptions write_options_for(const Target& target, const OutputOptions& options);
Language language_named(std::string_view name);

}  // namespace kifu::detail
