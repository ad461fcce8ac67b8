#include "shogi/attacks.hpp"

namespace kifu::shogi {
namespace {

/// Whether a piece of `side` attacks `target` along one ray, as it would be once the other side has played `move`.
bool attacked_along(const Position& position, Square target, int step, Color side, Move move) {
  for (int cell = target.cell() + step;; cell += step) {
    const Piece piece = position.at_cell(cell);
    if (piece.empty() || cell == move.from.cell()) continue;
    if (!piece.belongs_to(side) || !geometry::covers(piece, Square::of_cell(cell), target)) return false;
    // The move may have taken the attacker, or come between.
    const bool is_on_ray = move.to && geometry::relation(target, move.to).step == step;
    return !is_on_ray || (cell - move.to.cell()) * step < 0;
  }
}

[[gnu::noinline]] bool attacked(const Position& position, Square target, Color side, Move move) {
#pragma GCC unroll 8
  for (std::size_t ray = 0; ray < geometry::ray_count; ++ray) {
    if (attacked_along(position, target, geometry::directions[ray].step(), side, move)) return true;
  }
  const int behind = target.cell() + (side == Color::black ? 2 : -2);
  const auto has_knight = [&](int cell) {
    return position.at_cell(cell) == Piece{side, Kind::knight} && cell != move.to.cell();
  };
  return has_knight(behind - file_stride) || has_knight(behind + file_stride);
}

}  // namespace

std::vector<Square> attackers(const Position& position, Square target, Color side) {
  std::vector<Square> squares;
  for (const Square from : all_squares) {
    if (position.at(from).belongs_to(side) && reaches(position, from, target)) squares.push_back(from);
  }
  return squares;
}

bool in_check(const Position& position, Color side) {
  return position.king(side) && attacked(position, position.king(side), opponent(side), {});
}

bool leaves_king_attacked(const Position& position, Move move, bool in_check_now) {
  const Color enemy = opponent(position.to_move());
  const Square king = position.king(position.to_move());
  if (!king) return false;
  if (move.kind == Kind::king) return attacked(position, move.to, enemy, move);
  if (in_check_now) return attacked(position, king, enemy, move);
  if (move.is_drop()) return false;
  const int step = geometry::relation(king, move.from).step;
  return step != 0 && attacked_along(position, king, step, enemy, move);
}

bool gave_check(const Position& after, Move move) {
  const Square king = after.king(after.to_move());
  if (!king) return false;
  if (reaches(after, move.to, king)) return true;
  if (move.is_drop()) return false;
  const int step = geometry::relation(king, move.from).step;
  return step != 0 && attacked_along(after, king, step, opponent(after.to_move()), {});
}

}  // namespace kifu::shogi
