#pragma once

#include "analysis/count/dead_stones.hpp"

namespace kifu::go {

/// A board whose stones are known to live or not.
struct JudgedBoard {
  ChainBoard board;
  /// By cell.
  std::vector<bool> is_living;

  bool has_living(Cell cell, Stone stone) const { return is_living[cell] && board.at(cell) == stone; }
  PointSet living(Color color) const {
    return board.points_where([&](Cell cell) { return has_living(cell, stone_of(color)); });
  }
  bool touches_living(Cell cell, Stone stone) const {
    return std::ranges::any_of(board.neighbours(cell), [&](Cell beside) { return has_living(beside, stone); });
  }
};

struct PlayedOut {
  JudgedBoard end;
  /// How many moves gained a point or more, so were no dame.
  int endgame_moves = 0;
  /// How many stones were captured though they had been judged to live.
  int lost_stones = 0;
};

/// Fills the neutral points in turn, and adds the moves inside each territory that this forces. Points that neither
/// side can fill, as in a seki, stay vacant. The order is partly by chance.
PlayedOut play_last_moves(JudgedBoard start, const Ownership& ownership, Color first, Dice& dice);

}  // namespace kifu::go
