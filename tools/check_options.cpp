#include "check_options.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/failure.hpp"
#include "base/nearest.hpp"

namespace kifu::tools {
namespace {

std::vector<const Rule*> rules_listed(std::string_view list) {
  std::vector<const Rule*> rules;
  do {
    if (const std::string_view id = trim(take_field(list, ',')); id != "all") {
      rules.push_back(known_rule(id));
    } else {
      std::ranges::copy(all_rules(), std::back_inserter(rules));
    }
  } while (!list.empty());
  return rules;
}

}  // namespace

std::string rule_choices() {
  std::string ids;
  for (const Rule* rule : all_rules()) ids.append(rule->id) += ' ';
  return ids;
}

const Rule* known_rule(std::string_view id) {
  if (const Rule* rule = rule_named(id)) return rule;
  const std::string_view nearest = nearest_name(id, rule_ids());
  const bool is_close = edit_distance(id, nearest) * 3 <= id.size();
  throw UsageError{{"there is no rule '{}'; {}", "ルール「{}」はありません。{}"},
                   id,
                   is_close
                       ? say({"did you mean '{}'?", "「{}」ではありませんか"}, nearest)
                       : Phrase{"kifu-lint --list-rules shows them all", "一覧は kifu-lint --list-rules で見られます"}};
}

Option nodes_option(SearchLimits& limits) {
  return {"--nodes",
          "N",
          {"How many moves a search may make from each position", "1局面あたりの探索手数の上限"},
          [&limits](const std::string& value) {
            std::uint64_t nodes = 0;
            const char* end = value.data() + value.size();
            if (std::from_chars(value.data(), end, nodes).ptr != end || nodes == 0)
              throw UsageError{{"--nodes takes a whole number from 1, not '{}'",
                                "--nodes には1以上の整数を指定してください。「{}」は使えません"},
                               value};
            limits.nodes = nodes;
          }};
}

void add_check_options(std::vector<Option>& options, CheckRequest& check) {
  using Value = const std::string&;
  const auto switcher = [&check](bool on) {
    return [&check, on](Value list) {
      for (const Rule* rule : rules_listed(list)) check.flags.switches.emplace_back(rule, on);
    };
  };
  const auto keep_only = [&check](Value list) {
    std::ranges::copy(rules_listed(list), std::back_inserter(check.only));
  };
  options.insert(
      options.end(),
      {
          {"--enable",
           "RULES",
           {"Turn rules on: ids with commas between, or all",
            "ルールを有効にする（ID をコンマで区切る。all はすべて）"},
           switcher(true),
           rule_choices() + "all"},
          {"--disable", "RULES", {"Turn rules off", "ルールを無効にする"}, switcher(false), rule_choices() + "all"},
          {"--only", "RULES", {"Report only these rules", "これらのルールだけを報告する"}, keep_only, rule_choices()},
          choice_option<std::optional<Severity>>(
              "--fail-on", {"The least severity that gives status 1", "終了ステータスを1にする重大度の下限"},
              {{"error", Severity::error}, {"warning", Severity::warning}}, check.failing),
          {"--config",
           "FILE",
           {"Read FILE, and not the nearest kifu.toml", "最寄りの kifu.toml の代わりに FILE を読む"},
           [&check](Value path) { check.config_path = path; }},
          {"--no-config",
           "",
           {"Read no kifu.toml", "kifu.toml を読まない"},
           [&check](Value /*none*/) { check.config_path = ""; }},
          {"--baseline",
           "FILE",
           {"Hide the findings that FILE lists", "FILE にある指摘を表示しない"},
           [&check](Value path) { check.baseline = path; }},
          {"--no-baseline",
           "",
           {"Show them, whatever kifu.toml says", "kifu.toml の設定にかかわらず、それらも表示する"},
           [&check](Value /*none*/) { check.baseline = ""; }},
          nodes_option(check.limits),
          flag_option("--no-hints",
                      {"Do not look for the slip behind an illegal move", "反則手の原因となった誤記を探さない"},
                      check.has_no_hints),
      });
}

}  // namespace kifu::tools
