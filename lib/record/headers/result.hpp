#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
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

namespace go {

/// In SGF's own form, or in English, Chinese, Japanese or Korean. Nothing if the text cannot be understood. One that
/// states no result, such as `?` or a problem's goal, gives an empty one.
std::optional<Result> parse_result(std::string_view text);
bool is_standard_result(std::string_view text);
/// The result as `RE` defines it; empty for none.
std::string standard_result(const Result& result);
/// `B+banana`: the winner is clear, and the word after it is none that we know. `result` is what the text was read as.
bool has_unknown_reason(std::string_view text, const Result& result);

}  // namespace go

namespace shogi {

/// For the value of the header 勝者.
Winner winner_named(std::string_view text);
constexpr std::string_view winner_mark(Winner winner) { return winner == Winner::black ? "▲" : "△"; }

}  // namespace shogi
}  // namespace kifu
