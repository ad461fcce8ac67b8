#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "base/hash.hpp"
#include "board/shogi/move.hpp"

namespace kifu::shogi {

namespace detail {

/// Keys are summed, so a hand can count its pieces.
inline constexpr auto piece_keys = [] {
  std::array<std::array<std::uint64_t, 256>, Piece{Color::white, Kind::dragon}.code() + 1> keys{};
  std::uint64_t seed = 1;
  for (auto& row : keys) {
    for (std::uint64_t& key : row) key = mixed(++seed);
  }
  return keys;
}();
inline constexpr std::uint64_t white_to_move_key = mixed(1);

/// With no square, the key of the piece in hand.
constexpr std::uint64_t key_of(Piece piece, Square square) {
  return piece_keys[piece.code()][static_cast<std::size_t>(square.cell())];
}

}  // namespace detail

/// Board, hands, box and turn, as a small value. It holds whatever a record claims, legal or not.
class Position {
 public:
  /// An empty board with black to move.
  Position();

  Piece at(Square square) const { return at_cell(square.cell()); }
  Piece at_cell(int cell) const { return cells_[static_cast<std::size_t>(cell)]; }
  const PieceCounts& hand(Color side) const { return hands_[index_of(side)]; }
  /// The pieces that a declared handicap takes out of play.
  const PieceCounts& box() const { return box_; }
  Color to_move() const { return to_move_; }
  /// No square if that side has no king.
  Square king(Color side) const { return kings_[index_of(side)]; }
  bool has_pawn_on_file(Color side, int file) const {
    return std::memchr(&cells_[static_cast<std::size_t>(Square::at(file, 1).cell())],
                       static_cast<int>(Piece{side, Kind::pawn}.code()), 9) != nullptr;
  }
  /// Identifies board, hands and turn within one run. It is not for storing.
  std::uint64_t key() const { return key_; }

  /// How many of a base kind stand on the board, promoted or not.
  int count_on_board(Kind kind) const;
  /// The same with both hands and the box.
  int count_anywhere(Kind kind) const { return count_on_board(kind) + hands_[0][kind] + hands_[1][kind] + box_[kind]; }
  bool same_board(const Position& other) const {
    return std::memcmp(cells_.data(), other.cells_.data(), cell_count) == 0;
  }

  /// Replaces what is on the square; an empty piece clears it.
  void put(Square square, Piece piece);
  void add_to_hand(Color side, Kind kind, int count);
  /// Gives a side every piece but the kings that is not on the board, in a hand or in the box.
  void add_rest_to_hand(Color side);
  void set_box(const PieceCounts& box) { box_ = box; }
  void set_to_move(Color side);

  /// Plays a move whose piece is there, and whose destination holds no piece of the mover's.
  void play(Move move);
  /// Plays a move however illegal it is. One that lacks its origin only puts its piece down.
  void force(Move move, bool lacks_origin);
  /// Undoes `play`.
  void take_back(Move move, Piece captured);

  /// Checks the state that is kept for speed against the board and hands. It says nothing about the rules.
  bool is_consistent() const;

  bool operator==(const Position& other) const {
    return key_ == other.key_ && same_board(other) && hands_ == other.hands_ && box_ == other.box_ &&
           kings_ == other.kings_ && to_move_ == other.to_move_;
  }

 private:
  void place(Square square, Piece piece);
  Piece lift(Square square);

  std::array<Piece, cell_count> cells_;
  std::uint64_t key_ = 0;
  std::array<PieceCounts, 2> hands_{};
  PieceCounts box_;
  std::array<Square, 2> kings_{};
  Color to_move_ = Color::black;
};
static_assert(std::is_trivially_copyable_v<Position> && sizeof(Position) <= 256);

inline void Position::play(Move move) {
  using detail::key_of, detail::white_to_move_key;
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

}  // namespace kifu::shogi
