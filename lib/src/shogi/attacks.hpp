#pragma once

#include <vector>

#include "shogi/geometry.hpp"
#include "shogi/position.hpp"

namespace kifu::shogi {

/// The first piece that stands on the ray between two squares; no square if the way is clear, or is no ray.
inline Square first_blocker(const Position& position, Square from, Square to) {
  const int step = geometry::relation(from, to).step;
  if (step == 0) return {};
  for (int cell = from.cell() + step; cell != to.cell(); cell += step) {
    if (!position.at_cell(cell).empty()) return Square::of_cell(cell);
  }
  return {};
}

/// Whether the piece on `from` attacks `to`.
inline bool reaches(const Position& position, Square from, Square to) {
  return geometry::covers(position.at(from), from, to) && !first_blocker(position, from, to);
}

/// The pieces of a side that attack a square, in the order of a diagram.
std::vector<Square> attackers(const Position& position, Square target, Color side);

/// Whether that side's king is attacked. A side without a king is never in check.
bool in_check(const Position& position, Color side);

/// Whether a move would leave the mover's king attacked. `in_check_now` spares most moves a look in every direction.
bool leaves_king_attacked(const Position& position, Move move, bool in_check_now);

/// Whether a move that has just been played, in a position without check for the other side, gave check.
bool gave_check(const Position& after, Move move);

}  // namespace kifu::shogi
