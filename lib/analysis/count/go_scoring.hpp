#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "record/go_game.hpp"

namespace kifu::go {

/// Black's lead before komi and any compensation for a handicap.
struct Count {
  /// Without the eyes of groups in seki. Nothing if setup stones hide how many were captured.
  std::optional<int> by_territory;
  /// With those eyes.
  int by_area = 0;
  /// What black gains where each pass hands over a prisoner, and white must pass last.
  int pass_stones = 0;
  /// Black's eyes in seki less white's, in points.
  int seki_eyes = 0;
  /// Black's groups that are not in seki less white's, where that is known.
  std::optional<int> groups;
  Color first_to_pass = Color::black;
};

/// What the moves and the setup before them come to.
struct Placed {
  /// By `index_of(Color)`.
  std::array<int, 2> stones{};
  int pass_stones = 0;
};

/// Nothing if setup other than a handicap hides how many stones were captured.
std::optional<Placed> placed_on_main_line(const Game& game);

/// The side that passes first on the main line, if any does.
std::optional<Color> first_to_pass(const Game& game);

/// One way to count, and black's lead by it before komi.
struct WayToCount {
  bool is_by_area;
  double lead;
  /// What white has been given for the handicap, a tax or the first pass.
  double compensation = 0;
};

/// Every count that the rule set allows, the usual one first. With no rule set named, every count at all; with one
/// that we do not know, none.
std::vector<WayToCount> ways_to_count(const Game& game, const Count& count);

/// Counts the end of a legal main line by its marked territory, in which the other side's stones are dead.
/// Nothing if the marks are incomplete or contradict the board.
std::optional<Count> count_marked(const Game& game, const Board& final);

}  // namespace kifu::go
