#pragma once

#include <optional>

#include "record/go_game.hpp"

namespace kifu::go {

/// Black's lead before komi and any compensation for a handicap.
struct Count {
  int by_territory = 0;
  int by_area = 0;
  /// What black gains where each pass hands over a prisoner, and white must pass last.
  int pass_stones = 0;
};

/// Counts the end of a legal main line by its marked territory, in which the other side's stones are dead.
/// Nothing if the marks are incomplete or contradict the board, or if setup hides how many stones were captured.
std::optional<Count> count_marked(const Game& game, const Board& final);

}  // namespace kifu::go
