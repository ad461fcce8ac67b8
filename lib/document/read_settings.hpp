#pragma once

#include <optional>

#include "analysis/rules/rules.hpp"
#include "base/encoding.hpp"
#include "board/go/rule_set.hpp"

namespace kifu {

/// How a game is to be read and checked.
struct ReadSettings {
  RuleSelection rules = RuleSelection::defaults();
  /// With it, nothing is guessed.
  std::optional<Encoding> encoding;
  /// For text that declares no charset and is not UTF-8.
  std::optional<Encoding> usual_encoding;
  /// For a Go record that names no rule set that we know.
  go::RuleSet usual_go_rules;
};

}  // namespace kifu
