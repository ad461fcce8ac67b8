#include "run/lint/check_setup.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <memory>

#include "analysis/rules/rules.hpp"
#include "system/path_base.hpp"
#include "system/terminal.hpp"

namespace kifu {

CheckSetup::CheckSetup(CheckRequest request, RunOptions& run)
    : request_{std::move(request)}, encoding_{run.settings.encoding} {
  if (const std::string path = request_.config_path ? *request_.config_path : find_config(); !path.empty())
    config_ = read_config(path);
  if (std::ranges::any_of(all_rules(), [this](const Rule* rule) { return rule->searches && may_use(rule); }))
    request_.limits.progress = run.expect_searches();
  run.settings = settings_for("");
  if (config_.excludes.empty() && config_.overrides.empty()) return;
  const auto bases = std::make_shared<tbb::enumerable_thread_specific<PathBase>>(PathBase{config_.folder});
  run.inputs.is_excluded_too = [this, bases](const std::string& path) {
    return config_.excludes.matches(bases->local().relative(path));
  };
  run.settings_for = [this, bases](const std::string& path) { return settings_for(bases->local().relative(path)); };
}

bool CheckSetup::may_use(const Rule* rule) const {
  return settings_for("").rules.has(rule) || std::ranges::any_of(config_.overrides, [rule](const Settings& settings) {
           return std::ranges::count(settings.switches, std::pair{rule, true}) > 0;
         });
}

ReadSettings CheckSetup::settings_for(const std::string& relative_path) const {
  ReadSettings settings{.encoding = encoding_};
  config_.settings.apply_to(settings);
  for (const std::size_t index : config_.override_globs.matching(relative_path))
    config_.overrides[index].apply_to(settings);
  if (!request_.only.empty()) settings.rules.clear();
  for (const Rule* rule : request_.only) settings.rules.set(rule, true);
  request_.flags.apply_to(settings);
  settings.rules.search_limits = request_.limits;
  return settings;
}

}  // namespace kifu
