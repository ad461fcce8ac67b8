#pragma once

#include <vector>

#include "board/shogi/geometry.hpp"
#include "board/shogi/position.hpp"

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

/// Whether a piece of `side` attacks `target` along one ray, as it would be once the other side has played `move`.
inline bool attacked_along(const Position& position, Square target, int step, Color side, Move move) {
  for (int cell = target.cell() + step;; cell += step) {
    const Piece piece = position.at_cell(cell);
    if (piece.empty() || cell == move.from.cell()) continue;
    if (!piece.belongs_to(side) || !geometry::covers(piece, Square::of_cell(cell), target)) return false;
    // The move may have taken the attacker, or come between.
    const bool is_on_ray = move.to && geometry::relation(target, move.to).step == step;
    return !is_on_ray || (cell - move.to.cell()) * step < 0;
  }
}

/// The same along any ray, or by a knight.
[[gnu::noinline]] bool is_attacked(const Position& position, Square target, Color side, Move move);

/// Whether a move would leave the mover's king attacked. `in_check_now` spares most moves a look in every direction.
inline bool leaves_king_attacked(const Position& position, Move move, bool in_check_now) {
  const Color enemy = opponent(position.to_move());
  const Square king = position.king(position.to_move());
  if (!king) return false;
  if (move.kind == Kind::king) return is_attacked(position, move.to, enemy, move);
  if (in_check_now) return is_attacked(position, king, enemy, move);
  if (move.is_drop()) return false;
  const int step = geometry::relation(king, move.from).step;
  return step != 0 && attacked_along(position, king, step, enemy, move);
}

/// Whether a move that has just been played, in a position without check for the other side, gave check.
inline bool gave_check(const Position& after, Move move) {
  const Square king = after.king(after.to_move());
  if (!king) return false;
  if (reaches(after, move.to, king)) return true;
  if (move.is_drop()) return false;
  const int step = geometry::relation(king, move.from).step;
  return step != 0 && attacked_along(after, king, step, opponent(after.to_move()), {});
}

}  // namespace kifu::shogi
