#pragma once

#include <cstdint>
#include <string>

#include "run/lint/check_setup.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

enum class LintFormat : std::uint8_t { text, jsonl, sarif, github, gitlab, junit, markdown };

struct LintJob {
  CheckRequest check;
  LintFormat format = LintFormat::text;
  bool is_concise = false;
  bool shows_statistics = false;
  bool fixes = false;
  bool shows_diff = false;
  std::string new_baseline;
  /// Paths that are read only to compare the inputs with.
  std::vector<std::string> against;
  /// With one of these two, no record is read.
  bool lists_rules = false;
  const Rule* explained = nullptr;
};

/// Checks the games in parallel, reports and repairs them in input order, and returns the exit status.
int run_lint(const RunRequest& request, const LintJob& job);

}  // namespace kifu
