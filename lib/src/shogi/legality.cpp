#include "shogi/legality.hpp"

#include <algorithm>

#include "shogi/attacks.hpp"

namespace kifu::shogi {
namespace {

Fault judge_board_move(const Position& position, Move move) {
  const Color side = position.to_move();
  const Piece piece = position.at(move.from);
  if (piece != Piece{side, move.kind}) {
    if (piece.empty()) return Fault::empty_origin;
    if (piece.color() != side) return Fault::opponents_piece;
    return unpromoted(piece.kind()) == move.kind && !move.promotes ? Fault::unpromotes : Fault::wrong_piece;
  }
  if (!geometry::covers(piece, move.from, move.to)) return Fault::unreachable;
  if (first_blocker(position, move.from, move.to)) return Fault::blocked;
  if (position.at(move.to).belongs_to(side)) return Fault::takes_own_piece;
  if (!move.promotes) return Fault::none;
  if (!can_promote(move.kind)) return Fault::cannot_promote;
  const bool touches_zone = move.from.in_promotion_zone(side) || move.to.in_promotion_zone(side);
  return touches_zone ? Fault::none : Fault::promotes_outside_zone;
}

Fault judge_drop(const Position& position, Move move) {
  if (move.promotes || is_promoted(move.kind)) return Fault::drops_promoted;
  if (position.hand(position.to_move())[move.kind] == 0) return Fault::not_in_hand;
  return position.at(move.to).empty() ? Fault::none : Fault::drop_on_piece;
}

bool checks_from_the_front(const Position& position, Move drop) {
  return position.king(opponent(position.to_move())).cell() ==
         drop.to.cell() + (position.to_move() == Color::black ? -1 : 1);
}

/// Nothing can be put between a pawn and the king, so only a king's move or a capture of the pawn answers the check.
[[gnu::noinline]] bool is_pawn_drop_mate(const Position& position, Move drop) {
  const Color defender = opponent(position.to_move());
  const Square king = position.king(defender);

  Position after = position;
  after.play(drop);
  const auto answers = [&](Square from, Square to) {
    return reaches(after, from, to) && !leaves_king_attacked(after, {from, to, after.at(from).kind()}, true);
  };
  for (std::size_t ray = 0; ray < geometry::ray_count; ++ray) {
    const int cell = king.cell() + geometry::directions[ray].step();
    const Piece there = after.at_cell(cell);
    if (there != Piece::wall() && !there.belongs_to(defender) && answers(king, Square::of_cell(cell))) return false;
  }
  return std::ranges::none_of(
      all_squares, [&](Square from) { return after.at(from).belongs_to(defender) && answers(from, drop.to); });
}

/// Calls `visit(Square)` for each square that the piece on `from` attacks.
template <typename Visit>
void for_each_target(const Position& position, Square from, Visit visit) {
  const std::uint32_t ways = geometry::ways_of(position.at(from));
  for (std::size_t direction = 0; direction < geometry::directions.size(); ++direction) {
    if ((ways & geometry::step_bit(direction)) == 0) continue;
    const int step = geometry::directions[direction].step();
    for (int cell = from.cell() + step; position.at_cell(cell) != Piece::wall(); cell += step) {
      visit(Square::of_cell(cell));
      if ((ways & geometry::slide_bit(direction)) == 0 || !position.at_cell(cell).empty()) break;
    }
  }
}

template <typename Visit>
void for_each_legal_move(const Position& position, Visit visit) {
  const Color side = position.to_move();
  const bool in_check_now = in_check(position, side);
  const auto consider = [&](Move move) {
    if (judge(position, move, in_check_now) == Fault::none) visit(move);
  };
  // Only what lands on a ray from the king, or on a knight that checks it, can answer a check.
  const Square king = position.king(side);
  const auto may_answer = [&](Square to) { return !in_check_now || geometry::relation(king, to).way != 0; };
  const auto is_in_the_way = [&](Square to) {
    return !in_check_now || (may_answer(to) && !leaves_king_attacked(position, {{}, to, Kind::pawn}, true));
  };
  for (const Square square : all_squares) {
    const Piece piece = position.at(square);
    if (piece.empty() && is_in_the_way(square)) {
      for (const Kind kind : base_kinds) {
        if (position.hand(side)[kind] > 0) consider({{}, square, kind});
      }
    }
    if (!piece.belongs_to(side)) continue;
    for_each_target(position, square, [&](Square to) {
      if (!may_answer(to)) return;
      consider({square, to, piece.kind(), false});
      if (can_promote(piece.kind())) consider({square, to, piece.kind(), true});
    });
  }
}

}  // namespace

Fault judge(const Position& position, Move move, bool in_check_now) {
  const Color side = position.to_move();
  const Fault fault = move.is_drop() ? judge_drop(position, move) : judge_board_move(position, move);
  if (fault != Fault::none) return fault;
  if (!move.promotes && geometry::is_dead_end(side, move.kind, move.to)) return Fault::dead_end;
  const bool drops_pawn = move.is_drop() && move.kind == Kind::pawn;
  if (drops_pawn && position.has_pawn_on_file(side, move.to.file())) return Fault::double_pawn;
  if (leaves_king_attacked(position, move, in_check_now)) return Fault::king_attacked;
  if (drops_pawn && checks_from_the_front(position, move) && is_pawn_drop_mate(position, move))
    return Fault::pawn_drop_mate;
  return Fault::none;
}

Fault judge(const Position& position, Move move) {
  return judge(position, move, in_check(position, position.to_move()));
}

std::vector<Move> legal_moves(const Position& position) {
  std::vector<Move> moves;
  moves.reserve(128);
  for_each_legal_move(position, [&](Move move) { moves.push_back(move); });
  return moves;
}

std::optional<Move> first_legal_move(const Position& position) {
  std::optional<Move> first;
  for_each_legal_move(position, [&](Move move) { first = first.value_or(move); });
  return first;
}

}  // namespace kifu::shogi
