#pragma once

#include <functional>
#include <optional>
#include <string>

#include "record/replay.hpp"

namespace kifu {

struct MoveRow {
  int number;
  Color color;
  /// USI, or an SGF point, or `pass`.
  std::string play;
  /// Before the move, as SFEN or Go rows.
  std::string position;
  std::optional<double> seconds;
  std::optional<double> evaluation;
  /// For Black, in points.
  std::optional<double> lead;
};

/// The legal moves of the main line, for a game that has been replayed.
void for_each_move_row(const Replay& game, const std::function<void(MoveRow&)>& visit);

}  // namespace kifu
