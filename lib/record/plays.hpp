#pragma once

#include <optional>
#include <string>
#include <vector>

#include "record/replay.hpp"

namespace kifu {

/// What one node of either game comes to when its line is played, past illegal moves too.
struct Play {
  /// USI, an SGF point or `pass`; empty for a node without a move. `?` stands for an origin that is not known.
  std::string text;
  std::optional<Color> color;
  /// How many moves lead to it, its own included.
  int number = 0;
  bool is_legal = false;
  /// In shogi, the move as far as the board tells it.
  shogi::Move move;
};

/// One for each node of a game that has been replayed.
std::vector<Play> plays_of(const Record& record);

}  // namespace kifu
