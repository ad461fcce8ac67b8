#include "api/settings.hpp"

#include "formats/format_table.hpp"
#include "system/path_spelling.hpp"

namespace kifu::detail {
namespace {

[[noreturn]] void fail_as_unknown(std::string_view what, std::string_view name) {
  throw std::invalid_argument{fmt::format("there is no {} '{}'", what, name)};
}

std::optional<Encoding> encoding_named(const std::string& name) {
  const std::optional<Encoding> encoding = Encoding::labelled(name);
  if (!encoding && !name.empty()) fail_as_unknown("encoding", name);
  return encoding;
}

void switch_rules(RuleSelection& rules, const std::vector<std::string>& ids, bool is_on) {
  for (const std::string& id : ids) {
    if (id != "all" && rule_named(id) == nullptr) fail_as_unknown("rule", id);
    for (const Rule* rule : all_rules()) {
      if (id == "all" || id == rule->id) rules.set(rule, is_on);
    }
  }
}

}  // namespace

RunOptions run_options_for(const std::vector<std::string>& paths, const InputOptions& options) {
  const std::optional<Encoding> encoding = encoding_named(options.encoding);
  RunOptions run{all_formats(), records_of(all_formats(), encoding)};
  run.settings.encoding = encoding;
  run.format = options.format.empty() ? nullptr : format_named(run.formats, options.format);
  if (run.format == nullptr && !options.format.empty()) fail_as_unknown("format", options.format);
  const auto [part, parts] = options.shard;
  if (part < 1 || part > parts) throw std::invalid_argument{"a shard is part I of N, with I from 1 to N"};
  if (options.threads < 0 || options.threads > 1024) throw std::invalid_argument{"threads takes 0 to 1024"};
  run.threads = options.threads;
  for (const std::string& path : paths) run.inputs.paths.push_back(portable_path(path));
  for (const std::string& glob : options.exclude) run.inputs.excludes.add(glob);
  return run;
}

GameFilter filter_for(const InputOptions& options) {
  GameFilter filter;
  for (const std::string& name : options.player) filter.add_player(name);
  for (const std::string& condition : options.where) filter.conditions.emplace_back(condition);
  filter.check();
  return filter;
}

RuleSelection rules_for(const std::vector<std::string>& more_rules, const LintOptions& options) {
  RuleSelection rules = options.only.empty() ? RuleSelection::defaults() : RuleSelection{};
  switch_rules(rules, options.only, true);
  switch_rules(rules, more_rules, true);
  switch_rules(rules, options.disable, false);
  rules.search_limits.nodes = options.nodes;
  return rules;
}

WriteOptions write_options_for(const Target& target, const OutputOptions& options) {
  WriteOptions write{.csa_v3 = options.csa_version == "3.0",
                     .move = options.move,
                     .is_strict = options.strict,
                     .language = language_named(options.language),
                     .is_monochrome = options.monochrome,
                     .needs_evaluation = options.with_evaluation,
                     .skipped_moves = options.skip_moves};
  if (!is_one_of(options.csa_version, {"2.2", "3.0"})) fail_as_unknown("version of CSA", options.csa_version);
  if (options.skip_moves.value_or(0) < 0) throw std::invalid_argument{"skip_moves counts from 0"};
  if (options.figure) write.figure = {options.figure->first, options.figure->second};
  for (const std::string& part : options.strip) {
    if (!write.strip.add(part)) fail_as_unknown("part to strip called", part);
  }
  fit_to_target(write, target, encoding_named(options.encoding));
  return write;
}

Language language_named(std::string_view name) {
  constexpr std::array<std::string_view, 4> names{"en", "ja", "zh", "ko"};
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) fail_as_unknown("language", name);
  return static_cast<Language>(found - names.begin());
}

}  // namespace kifu::detail
