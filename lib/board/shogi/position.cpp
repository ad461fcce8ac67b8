#include "board/shogi/position.hpp"

#include <algorithm>
#include <cassert>

namespace kifu::shogi {
namespace {

using detail::key_of, detail::white_to_move_key;

constexpr auto empty_board = [] {
  std::array<Piece, cell_count> cells{};
  cells.fill(Piece::wall());
  for (const Square square : all_squares) cells[static_cast<std::size_t>(square.cell())] = {};
  return cells;
}();

}  // namespace

Position::Position() : cells_{empty_board} {}

int Position::count_on_board(Kind kind) const {
  return static_cast<int>(
      std::ranges::count_if(cells_, [kind](Piece piece) { return unpromoted(piece.kind()) == kind; }));
}

inline void Position::place(Square square, Piece piece) {
  cells_[static_cast<std::size_t>(square.cell())] = piece;
  key_ += key_of(piece, square);
  if (piece.kind() == Kind::king) kings_[index_of(piece.color())] = square;
}

inline Piece Position::lift(Square square) {
  const Piece piece = at(square);
  cells_[static_cast<std::size_t>(square.cell())] = {};
  key_ -= key_of(piece, square);
  if (piece.kind() == Kind::king && king(piece.color()) == square) kings_[index_of(piece.color())] = {};
  return piece;
}

void Position::put(Square square, Piece piece) {
  const Piece replaced = at(square);
  if (!replaced.empty()) lift(square);
  if (!piece.empty()) place(square, piece);
  if (replaced.kind() != Kind::king) return;
  // A faulty record can have a second king of that side.
  for (const Square other : all_squares) {
    if (at(other) == replaced) kings_[index_of(replaced.color())] = other;
  }
}

void Position::add_to_hand(Color side, Kind kind, int count) {
  PieceCounts& counts = hands_[index_of(side)];
  const int before = counts[kind];
  counts.add(kind, count);
  key_ += key_of({side, kind}, {}) * static_cast<std::uint64_t>(counts[kind] - before);
}

void Position::add_rest_to_hand(Color side) {
  for (const Kind kind : base_kinds) {
    if (kind != Kind::king) add_to_hand(side, kind, std::max(0, count_in_set(kind) - count_anywhere(kind)));
  }
}

void Position::set_to_move(Color side) {
  if (side != to_move_) key_ += side == Color::white ? white_to_move_key : -white_to_move_key;
  to_move_ = side;
}

bool Position::is_consistent() const {
  Position rebuilt;
  for (const Square square : all_squares) {
    if (at(square) == Piece::wall()) return false;
    rebuilt.put(square, at(square));
  }
  for (const Color side : both_colors) {
    for (const Kind kind : base_kinds) rebuilt.add_to_hand(side, kind, hand(side)[kind]);
    // A faulty record can have two kings of one side, and then either will do.
    if (king(side) && at(king(side)) == Piece{side, Kind::king}) rebuilt.kings_[index_of(side)] = king(side);
  }
  rebuilt.set_box(box_);
  rebuilt.set_to_move(to_move_);
  return rebuilt == *this;
}

void Position::force(Move move, bool lacks_origin) {
  const Color side = to_move_;
  if (move.is_pass()) return set_to_move(opponent(side));
  const Piece captured = at(move.to);
  if (move.from) {
    put(move.from, {});
  } else if (!lacks_origin && hand(side)[unpromoted(move.kind)] > 0) {
    add_to_hand(side, unpromoted(move.kind), -1);
  }
  if (captured.belongs_to(opponent(side))) add_to_hand(side, unpromoted(captured.kind()), 1);
  if (move.kind != Kind::none) put(move.to, {side, move.kind_after()});
  set_to_move(opponent(side));
}

void Position::take_back(Move move, Piece captured) {
  const Color mover = opponent(to_move_);
  put(move.to, captured);
  if (!captured.empty()) add_to_hand(mover, unpromoted(captured.kind()), -1);
  if (move.is_drop()) {
    add_to_hand(mover, move.kind, 1);
  } else {
    put(move.from, {mover, move.kind});
  }
  set_to_move(mover);
}

}  // namespace kifu::shogi
