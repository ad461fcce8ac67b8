#pragma once

#include <cstdint>
#include <string_view>

#include "board/go/board.hpp"

namespace kifu::go {

enum class RuleFamily : std::uint8_t {
  /// No text, or a remark such as `Pair Go`.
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
  /// AGA's two ways, which agree.
  area_or_pass_stones,
};

/// The points that a side surrounds and does not get.
enum class Tax : std::uint8_t {
  none,
  /// The eyes of groups in seki.
  seki,
  /// Those, and two points for each other group, which cannot fill its eyes.
  all,
};

/// The points that white gets for black's handicap stones.
enum class HandicapBonus : std::uint8_t {
  none,
  each_stone,
  all_but_one,
  as_the_program_likes,
  /// For a handicap of one, which puts no stone on the board.
  one_point,
};

/// What the side that passes first gains.
enum class FirstPass : std::uint8_t { nothing, half_point, point_if_white };

/// What a rule set says about moves and the count. Every one of them forbids retaking a ko at once.
struct RuleSet {
  /// For messages; empty if the record names no rule set that we know.
  std::string_view name;
  RuleFamily family = RuleFamily::unnamed;
  Scoring scoring = Scoring::unknown;
  Tax tax = Tax::none;
  HandicapBonus handicap_bonus = HandicapBonus::none;
  Superko superko = Superko::none;
  Suicide suicide = Suicide::forbidden;
  FirstPass first_pass = FirstPass::nothing;

  bool is_named() const { return family != RuleFamily::unnamed; }
  bool counts_area() const { return scoring == Scoring::area || scoring == Scoring::area_or_pass_stones; }
  bool is_known() const { return family > RuleFamily::unknown; }
};

/// The rule set that an `RU` value names. Any other text gives the common ground: no suicide.
RuleSet rule_set_named(std::string_view text);

}  // namespace kifu::go
