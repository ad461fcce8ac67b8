#pragma once

#include <cstdint>
#include <string_view>

#include "board/go/board.hpp"

namespace kifu::go {

enum class RuleFamily : std::uint8_t {
  unnamed,
  /// Named, but none that we know.
  unknown,
  /// Known, and its name has no bearing on how a record is read.
  common,
  /// Its records may count in stones, each worth two points.
  chinese,
  /// Spelled out choice by choice. Its records count in points.
  katago,
};

enum class Superko : std::uint8_t { none, positional, situational };

enum class Scoring : std::uint8_t {
  unknown,
  territory,
  area,
  /// White gets a point for each handicap stone.
  area_less_handicap,
  /// AGA's two ways, which agree. By area, white gets a point for each handicap stone but the first.
  area_or_pass_stones,
  area_as_the_program_likes,
  /// By area, less two points for each group, which cannot fill its eyes.
  stones,
  /// Another tax, or a button.
  other,
};

/// What a rule set says about moves and the count. Every one of them forbids retaking a ko at once.
struct RuleSet {
  /// For messages; empty if the record names no rule set that we know.
  std::string_view name;
  RuleFamily family = RuleFamily::unnamed;
  Scoring scoring = Scoring::unknown;
  Superko superko = Superko::none;
  Suicide suicide = Suicide::forbidden;

  bool is_known() const { return family > RuleFamily::unknown; }
};

/// The rule set that an `RU` value names. Any other text gives the common ground: no suicide.
RuleSet rule_set_named(std::string_view text);

}  // namespace kifu::go
