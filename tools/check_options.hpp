#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/config.hpp"
#include "check/ledger.hpp"
#include "tool.hpp"

namespace kifu::tools {

/// Every id, each followed by a blank.
std::string rule_choices();

/// Throws `UsageError`, with the nearest id, for one that does not exist.
const Rule& known_rule(std::string_view id);

/// What kifu-lint and kifu-report share: rules, configuration, baseline and language. Flags win over the file.
class CheckOptions {
 public:
  void add_to(std::vector<Option>& options);

  /// Reads the configuration, and tells the tool how to judge each file.
  void apply(Tool& tool);

  Severity failing() const { return failing_.value_or(config_.fail_on.value_or(Severity::error)); }
  std::string baseline() const { return baseline_.value_or(config_.baseline); }
  bool gives_hints() const { return !has_no_hints_; }
  /// Output for people follows the locale, and output for programs does not.
  Language language(bool is_for_people) const {
    return language_.value_or(is_for_people ? locale_language() : Language::english);
  }

 private:
  Judging judging_for(const std::string& relative_path) const;

  /// `--only` sets the rules to start from, and the other two apply in their order.
  std::vector<RuleId> only_;
  Settings flags_;
  std::optional<Severity> failing_;
  std::optional<std::string> config_path_;
  std::optional<std::string> baseline_;
  std::optional<Language> language_;
  bool has_no_hints_ = false;
  Config config_;
};

/// `Checked 3 games in 2 files: 1 error; 4 known to the baseline`
Phrase summary_of(const Totals& totals, const Ledger& ledger);

}  // namespace kifu::tools
