#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/color.hpp"

namespace kifu {

enum class Winner : std::uint8_t { unknown, black, white, draw };

enum class Ending : std::uint8_t {
  unknown,
  resignation,
  checkmate,
  score,
  time,
  foul,
  forfeit,
  repetition,
  impasse,
  declaration,
  move_limit,
  no_mate,
  suspended,
  voided,
  other,
};

struct Result {
  Winner winner = Winner::unknown;
  Ending ending = Ending::unknown;
  /// In points, whatever the record counts in.
  std::optional<double> margin;
  bool operator==(const Result&) const = default;
};

constexpr Winner win_for(Color color) { return color == Color::black ? Winner::black : Winner::white; }

/// The name in JSON and CSV; empty for `unknown`.
constexpr std::string_view name_of(Winner winner) {
  constexpr std::array<std::string_view, 4> names{"", "black", "white", "draw"};
  return names[static_cast<std::size_t>(winner)];
}

constexpr std::string_view name_of(Ending ending) {
  constexpr std::array<std::string_view, 15> names{"",           "resignation", "checkmate",  "score",   "time",
                                                   "foul",       "forfeit",     "repetition", "impasse", "declaration",
                                                   "move-limit", "no-mate",     "suspended",  "void",    "other"};
  return names[static_cast<std::size_t>(ending)];
}

}  // namespace kifu
