#include "shogi/position.hpp"

#include <algorithm>
#include <cassert>

#include "record/history.hpp"

namespace kifu::shogi {
namespace {

/// Keys are summed, so a hand can count its pieces.
constexpr auto piece_keys = [] {
  std::array<std::array<std::uint64_t, cell_count>, 2 * kind_count> keys{};
  std::uint64_t seed = 1;
  for (auto& row : keys) {
    for (std::uint64_t& key : row) key = mixed(++seed);
  }
  return keys;
}();
constexpr std::uint64_t white_to_move_key = mixed(1);

/// With no square, the key of the piece in hand.
constexpr std::uint64_t key_of(Piece piece, Square square) {
  return piece_keys[index_of(piece.kind()) * 2 + index_of(piece.color())][static_cast<std::size_t>(square.cell())];
}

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
  if (piece.kind() == Kind::pawn) ++pawns_[index_of(piece.color())][static_cast<std::size_t>(square.file())];
  if (piece.kind() == Kind::king) kings_[index_of(piece.color())] = square;
}

inline Piece Position::lift(Square square) {
  const Piece piece = at(square);
  cells_[static_cast<std::size_t>(square.cell())] = {};
  key_ -= key_of(piece, square);
  if (piece.kind() == Kind::pawn) --pawns_[index_of(piece.color())][static_cast<std::size_t>(square.file())];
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
    const int placed = count_on_board(kind) + hand(Color::black)[kind] + hand(Color::white)[kind] + box_[kind];
    if (kind != Kind::king) add_to_hand(side, kind, std::max(0, count_in_set(kind) - placed));
  }
}

void Position::set_to_move(Color side) {
  if (side != to_move_) key_ += side == Color::white ? white_to_move_key : -white_to_move_key;
  to_move_ = side;
}

void Position::play(Move move) {
  const Color side = to_move_;
  if (move.is_drop()) {
    add_to_hand(side, move.kind, -1);
  } else {
    lift(move.from);
    if (!at(move.to).empty()) add_to_hand(side, unpromoted(lift(move.to).kind()), 1);
  }
  place(move.to, {side, move.kind_after()});
  set_to_move(opponent(side));
  assert(is_consistent());
}

bool Position::is_consistent() const {
  Position rebuilt;
  for (const Square square : all_squares) {
    if (at(square) == Piece::wall()) return false;
    rebuilt.put(square, at(square));
  }
  for (const Color side : {Color::black, Color::white}) {
    for (const Kind kind : base_kinds) rebuilt.add_to_hand(side, kind, hand(side)[kind]);
    // A faulty record can have two kings of one side, and then either will do.
    if (king(side) && at(king(side)) == Piece{side, Kind::king}) rebuilt.kings_[index_of(side)] = king(side);
  }
  rebuilt.set_box(box_);
  rebuilt.set_to_move(to_move_);
  return rebuilt == *this;
}

}  // namespace kifu::shogi
