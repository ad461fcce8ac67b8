#pragma once

#include <optional>

#include "record/replay.hpp"

namespace kifu {

/// Where something illegal ends a line of play, so that the rest of the line is not looked at.
struct Halt {
  /// The illegal move, or how many have been played before an illegal position.
  int move = 0;
  int variation = 0;
  Span span;
  bool is_position = false;
};

/// Which moves a tool plays.
struct Reach {
  bool follows_variations = false;
  /// It goes on after a foul that a comment allows.
  bool plays_allowed_fouls = true;
};

/// For a game that has been replayed. A foul that the record gives as the end of the game hides nothing, and is none.
std::optional<Halt> first_halt(const Replay& game, Reach reach = {});

}  // namespace kifu
