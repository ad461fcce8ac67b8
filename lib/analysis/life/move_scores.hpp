#pragma once

#include "analysis/life/fight.hpp"

namespace kifu::go::life {

/// What the search remembers of moves that have won.
struct Hints {
  Spot last_move = no_spot;
  /// The move that last refuted that one, and the move that refuted the one tried before it.
  Spot usual_answer = no_spot;
  Spot sibling_answer = no_spot;
};

/// By spot, how likely a move is to win, in eighths of a bit.
using MoveScores = std::array<std::int16_t, no_spot>;

/// Only for those moves.
MoveScores score_moves(const Window& window, const Situation& situation, const Tactics& tactics, const EyeRoom& room,
                       const Hints& hints, Points moves);

}  // namespace kifu::go::life
