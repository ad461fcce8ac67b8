#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/shogi/attacks.hpp"
#include "board/shogi/position.hpp"

namespace kifu::shogi {

/// Why a move is not legal. A move with several faults has the first of them.
enum class Fault : std::uint8_t {
  none,
  out_of_turn,
  ambiguous,
  no_candidate,
  empty_origin,
  opponents_piece,
  wrong_piece,
  unpromotes,
  unreachable,
  blocked,
  takes_own_piece,
  drops_promoted,
  not_in_hand,
  drop_on_piece,
  cannot_promote,
  promotes_outside_zone,
  dead_end,
  double_pawn,
  king_attacked,
  pawn_drop_mate,
  perpetual_check,
};

namespace detail {

inline Fault judge_board_move(const Position& position, Move move) {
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

inline Fault judge_drop(const Position& position, Move move) {
  if (move.promotes || is_promoted(move.kind)) return Fault::drops_promoted;
  if (position.hand(position.to_move())[move.kind] == 0) return Fault::not_in_hand;
  return position.at(move.to).empty() ? Fault::none : Fault::drop_on_piece;
}

inline bool checks_from_the_front(const Position& position, Move drop) {
  return position.king(opponent(position.to_move())).cell() ==
         drop.to.cell() + (position.to_move() == Color::black ? -1 : 1);
}

[[gnu::noinline]] bool is_pawn_drop_mate(const Position& position, Move drop);

}  // namespace detail

/// Judges one move of the side to move, in a position that is itself legal. Repetition is for the walk to judge.
inline Fault judge(const Position& position, Move move, bool in_check_now) {
  const Color side = position.to_move();
  const Fault fault = move.is_drop() ? detail::judge_drop(position, move) : detail::judge_board_move(position, move);
  if (fault != Fault::none) return fault;
  if (!move.promotes && geometry::is_dead_end(side, move.kind, move.to)) return Fault::dead_end;
  const bool drops_pawn = move.is_drop() && move.kind == Kind::pawn;
  if (drops_pawn && position.has_pawn_on_file(side, move.to.file())) return Fault::double_pawn;
  if (leaves_king_attacked(position, move, in_check_now)) return Fault::king_attacked;
  if (drops_pawn && detail::checks_from_the_front(position, move) && detail::is_pawn_drop_mate(position, move))
    return Fault::pawn_drop_mate;
  return Fault::none;
}

Fault judge(const Position& position, Move move);

/// Every legal move, declined promotions included.
std::vector<Move> legal_moves(const Position& position);
std::optional<Move> first_legal_move(const Position& position);

}  // namespace kifu::shogi
