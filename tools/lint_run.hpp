#pragma once

#include <memory>
#include <string>

#include "check_options.hpp"
#include "output/reporter.hpp"

namespace kifu::tools {

struct LintJob {
  /// Null if the findings are only to be counted.
  std::unique_ptr<Reporter> reporter;
  bool fixes = false;
  bool shows_diff = false;
  std::string new_baseline;
  /// If set, its text follows the findings, on standard error if those are a document.
  std::string (*statistics)(const Ledger&) = nullptr;
  Language language = Language::english;
};

/// Checks the games in parallel, reports and repairs them in input order, and returns the exit status.
int run_lint(Tool& tool, const CheckOptions& options, LintJob job);

}  // namespace kifu::tools
