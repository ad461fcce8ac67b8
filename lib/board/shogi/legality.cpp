#include "board/shogi/legality.hpp"

#include <algorithm>

#include "board/shogi/attacks.hpp"

namespace kifu::shogi {
namespace {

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

/// Nothing can be put between a pawn and the king, so only a king's move or a capture of the pawn answers the check.
bool detail::is_pawn_drop_mate(const Position& position, Move drop) {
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
