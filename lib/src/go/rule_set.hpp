#pragma once

#include <cstdint>
#include <string_view>

namespace kifu::go {

enum class Suicide : std::uint8_t { forbidden, of_several_stones, allowed };

/// What a rule set says about the legality of a move. Every one of them forbids retaking a ko at once.
struct RuleSet {
  /// For messages; empty if the record names no rule set that we know.
  std::string_view name;
  Suicide suicide = Suicide::forbidden;
};

/// The rule set that an `RU` value names. Any other text gives the common ground: no suicide.
RuleSet rule_set_named(std::string_view text);

}  // namespace kifu::go
