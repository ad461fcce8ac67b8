#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "shogi/move.hpp"

namespace kifu::shogi {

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

}  // namespace kifu::shogi
