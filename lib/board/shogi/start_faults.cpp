#include "board/shogi/start_faults.hpp"

#include <algorithm>

#include "board/shogi/attacks.hpp"

namespace kifu::shogi {

std::vector<Square> squares_holding(const Position& position, Piece piece) {
  std::vector<Square> squares;
  for (const Square square : all_squares) {
    if (position.at(square) == piece) squares.push_back(square);
  }
  return squares;
}

std::vector<Square> dead_pieces(const Position& position) {
  std::vector<Square> dead;
  for (const Square square : all_squares) {
    const Piece piece = position.at(square);
    if (!piece.empty() && geometry::is_dead_end(piece.color(), piece.kind(), square)) dead.push_back(square);
  }
  return dead;
}

std::vector<Square> doubled_pawns(const Position& position, Color side) {
  const std::vector<Square> pawns = squares_holding(position, {side, Kind::pawn});
  std::vector<Square> doubled;
  for (const Square pawn : pawns) {
    if (std::ranges::count(pawns, pawn.file(), &Square::file) > 1) doubled.push_back(pawn);
  }
  std::ranges::sort(doubled);
  return doubled;
}

Square king_left_in_check(const Position& position) {
  for (const Square king : squares_holding(position, {opponent(position.to_move()), Kind::king})) {
    if (!attackers(position, king, position.to_move()).empty()) return king;
  }
  return {};
}

std::vector<Kind> surplus_kinds(const Position& position) {
  std::vector<Kind> kinds;
  for (const Kind kind : base_kinds) {
    if (kind != Kind::king && position.count_anywhere(kind) > count_in_set(kind)) kinds.push_back(kind);
  }
  return kinds;
}

bool has_extra_king(const Position& position, Color side) {
  return squares_holding(position, {side, Kind::king}).size() > 1 || position.hand(side)[Kind::king] > 0;
}

}  // namespace kifu::shogi
