#include "check_options.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <algorithm>

#include "check/path_base.hpp"
#include "lint/messages.hpp"
#include "output/labels.hpp"
#include "text/nearest.hpp"

namespace kifu::tools {
namespace {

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

std::string rule_choices() {
  std::string ids;
  for (const Rule& rule : all_rules()) ids.append(rule.id) += ' ';
  return ids;
}

const Rule& known_rule(std::string_view id) {
  if (const Rule* rule = rule_named(id)) return *rule;
  const std::string_view nearest = nearest_name(id, rule_ids());
  const bool is_close = edit_distance(id, nearest) * 3 <= id.size();
  throw UsageError{
      fmt::format("there is no rule '{}'; {}", id,
                  is_close ? fmt::format("did you mean '{}'?", nearest) : "kifu-lint --list-rules shows them all")};
}

void CheckOptions::add_to(std::vector<Option>& options) {
  using Value = const std::string&;
  const auto switcher = [this](bool on) {
    return [this, on](Value list) {
      for (const RuleId rule : rules_listed(list)) flags_.switches.emplace_back(rule, on);
    };
  };
  const auto keep_only = [this](Value list) { std::ranges::copy(rules_listed(list), std::back_inserter(only_)); };
  options.insert(
      options.end(),
      {
          {"--enable", "RULES", "Turn rules on: ids with commas between, or all", switcher(true),
           rule_choices() + "all"},
          {"--disable", "RULES", "Turn rules off", switcher(false), rule_choices() + "all"},
          {"--only", "RULES", "Report only these rules", keep_only, rule_choices()},
          choice_option<std::optional<Severity>>("--fail-on", "The least severity that gives status 1",
                                                 {{"error", Severity::error}, {"warning", Severity::warning}},
                                                 failing_),
          {"--config", "FILE", "Read FILE, and not the nearest kifu.toml", [this](Value path) { config_path_ = path; }},
          {"--no-config", "", "Read no kifu.toml", [this](Value /*none*/) { config_path_ = ""; }},
          {"--baseline", "FILE", "Hide the findings that FILE lists", [this](Value path) { baseline_ = path; }},
          {"--no-baseline", "", "Show them, whatever kifu.toml says", [this](Value /*none*/) { baseline_ = ""; }},
          flag_option("--no-hints", "Do not look for the slip behind an illegal move", has_no_hints_),
          choice_option<std::optional<Language>>("--lang", "The language of findings (default: the locale's)",
                                                 {{"en", Language::english}, {"ja", Language::japanese}}, language_),
      });
}

Judging CheckOptions::judging_for(const std::string& relative_path) const {
  Judging judging{default_rules()};
  judging.heeds_comments = true;
  config_.settings.apply_to(judging);
  for (const std::size_t index : config_.override_globs.matching(relative_path))
    config_.overrides[index].apply_to(judging);
  if (!only_.empty()) judging.rules = {};
  for (const RuleId rule : only_) judging.rules.set(rule, true);
  flags_.apply_to(judging);
  return judging;
}

void CheckOptions::apply(Tool& tool) {
  if (const std::string path = config_path_ ? *config_path_ : find_config(); !path.empty()) config_ = read_config(path);
  BatchOptions& batch = tool.batch();
  const std::optional<Encoding> encoding = batch.judging.encoding;
  batch.judging = judging_for("");
  batch.judging.encoding = encoding;
  if (config_.excludes.empty() && config_.overrides.empty()) return;

  const auto bases = std::make_shared<tbb::enumerable_thread_specific<PathBase>>(PathBase{config_.folder});
  batch.inputs.is_excluded_too = [this, bases](const std::string& path) {
    return config_.excludes.matches(bases->local().relative(path));
  };
  batch.judging_for = [this, bases, encoding](const std::string& path) {
    Judging judging = judging_for(bases->local().relative(path));
    judging.encoding = encoding;
    return judging;
  };
}

Phrase summary_of(const Totals& totals, const Ledger& ledger) {
  Phrase found;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    if (ledger.count_of(severity) > 0)
      found.append(msg::list_comma, label::cases_of(ledger.count_of(severity), label::of(severity)));
  }
  Phrase summary = say(label::checked, label::count_of(totals.games, label::game),
                       label::count_of(totals.files, label::file), found.empty() ? say(label::no_findings) : found);
  if (!ledger.baseline()) return summary;
  summary.append(msg::next_clause, say(label::in_baseline, ledger.baseline()->hidden()));
  const std::uint64_t stale = ledger.baseline()->count_stale();
  if (stale > 0)
    summary.append(msg::next_clause, stale == 1 ? say(label::one_stale_entry) : say(label::stale_entries, stale));
  return summary;
}

}  // namespace kifu::tools
