#pragma once

#include <functional>
#include <optional>

#include "analysis/rules/rules.hpp"
#include "base/encoding.hpp"
#include "record/headers/rule_set.hpp"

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
  /// If set, it is asked about each whole game, on any thread. One that it refuses is neither replayed nor checked.
  std::function<bool(const Record&)> is_worth_replaying;
};

}  // namespace kifu
