#pragma once

#include <optional>
#include <string>
#include <vector>

#include "run/lint/config.hpp"
#include "run/pipeline/run_options.hpp"

namespace kifu {

/// The options that kifu-lint and kifu-report share. What is not set comes from the configuration.
struct CheckRequest {
  /// `--only` sets the rules to start from, and `--enable` and `--disable` apply in their order.
  std::vector<const Rule*> only;
  Settings flags;
  std::optional<Severity> failing;
  /// Empty for none.
  std::optional<std::string> config_path;
  std::optional<std::string> baseline;
  bool has_no_hints = false;
  SearchLimits limits;
};

/// The request and the configuration together. Flags win over the file.
class CheckSetup {
 public:
  /// Reads the configuration, and tells the run how to check each file. It must outlive the run.
  CheckSetup(CheckRequest request, RunOptions& run);
  CheckSetup(const CheckSetup&) = delete;
  CheckSetup& operator=(const CheckSetup&) = delete;

  Severity failing() const { return request_.failing.value_or(config_.fail_on.value_or(Severity::error)); }
  std::string baseline() const { return request_.baseline.value_or(config_.baseline); }
  /// Whether the rule is on for some file.
  bool may_use(const Rule* rule) const;
  bool gives_hints() const { return !request_.has_no_hints; }

 private:
  ReadSettings settings_for(const std::string& relative_path) const;

  CheckRequest request_;
  std::optional<Encoding> encoding_;
  Config config_;
};

}  // namespace kifu
