#pragma once

#include "go/board.hpp"

/// Short reading. Each function leaves the board as it found it.
namespace kifu::go {

/// What a move does to liberties.
struct Effect {
  bool is_legal = false;
  int captured = 0;
  /// Of the new stone's chain, counted up to 3.
  int liberties = 0;
  /// A neighbouring enemy chain is left with one liberty.
  bool gives_atari = false;
  bool starts_ladder = false;
};

Effect effect_of(Board& board, Color color, Point point, Suicide suicide);

/// Whether, once `color` has played `point`, the chain on `prey` gains nothing by running at either of its two
/// liberties.
bool is_netted_by(Board& board, Color color, Point point, Point prey);

}  // namespace kifu::go
