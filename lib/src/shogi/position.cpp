#include "shogi/position.hpp"

#include <algorithm>
#include <cassert>

#include "record/history.hpp"

namespace kifu::shogi {
namespace {

/// Keys are summed, so a hand can count its pieces.
constexpr auto piece_keys = [] {
  std::array<std::array<std::uint64_t, 256>, Piece{Color::white, Kind::dragon}.code() + 1> keys{};
  std::uint64_t seed = 1;
  for (auto& row : keys) {
    for (std::uint64_t& key : row) key = mixed(++seed);
  }
  return keys;
}();
constexpr std::uint64_t white_to_move_key = mixed(1);

/// With no square, the key of the piece in hand.
constexpr std::uint64_t key_of(Piece piece, Square square) {
  return piece_keys[piece.code()][static_cast<std::size_t>(square.cell())];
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
  const Piece piece{side, move.kind};
  // A drop comes from no square, whose key is that of the piece in hand.
  std::uint64_t key = key_ - key_of(piece, move.from) + (side == Color::black ? white_to_move_key : -white_to_move_key);
  if (move.is_drop()) {
    hands_[index_of(side)].take(move.kind);
  } else {
    cells_[static_cast<std::size_t>(move.from.cell())] = {};
    if (const Piece captured = at(move.to); !captured.empty()) {
      const Kind kind = unpromoted(captured.kind());
      hands_[index_of(side)].add(kind, 1);
      key += key_of({side, kind}, {}) - key_of(captured, move.to);
      if (kind == Kind::king) kings_[index_of(captured.color())] = {};
    }
  }
  const Piece placed = move.promotes ? Piece{side, promoted(move.kind)} : piece;
  cells_[static_cast<std::size_t>(move.to.cell())] = placed;
  if (move.kind == Kind::king) kings_[index_of(side)] = move.to;
  key_ = key + key_of(placed, move.to);
  to_move_ = opponent(side);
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
