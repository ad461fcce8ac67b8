#pragma once

#include <optional>
#include <string_view>

#include "record/game_kind.hpp"

namespace kifu {

/// A player's rank, which is interpreted only when asked.
struct Rank {
  /// As written; empty if the record gives none.
  std::string_view text;

  /// A number that rises from the weakest kyu through the amateur dan ranks to the professional ones. In Go, a dan in
  /// kanji numerals is a professional's. A title alone comes after 9p, and a pair (`9p & 3p`) has its weaker rank.
  /// Nothing for a text that is no rank.
  std::optional<double> order(GameKind game) const;
  /// Such as `Meijin` or 竜王, with no dan before it.
  bool is_title() const;
  /// Some servers write one in the place of a rank.
  std::optional<double> rating() const;
  /// Such as `12p` or `99k`.
  bool is_impossible() const;
};

/// A smaller number is a rank without its unit, or tells two players of one name apart.
inline constexpr int lowest_rating = 100;

}  // namespace kifu
