#pragma once

#include <optional>

#include "go/rule_set.hpp"
#include "lint/rules.hpp"
#include "text/encoding.hpp"

namespace kifu {

/// How a game is to be read and judged.
struct Judging {
  RuleSelection rules;
  /// With it, nothing is guessed.
  std::optional<Encoding> encoding;
  /// For text that declares no charset and is not UTF-8.
  std::optional<Encoding> usual_encoding;
  /// For a Go record that names no rule set that we know.
  go::RuleSet usual_go_rules;
  /// Play goes on after a foul that a `kifu-lint: allow` comment names.
  bool heeds_comments = false;
  Severities severities = default_severities();
};

}  // namespace kifu
