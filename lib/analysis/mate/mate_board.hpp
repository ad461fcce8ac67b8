#pragma once

#include <array>
#include <utility>

#include "analysis/mate/bitboard.hpp"
#include "analysis/mate/hand.hpp"
#include "board/shogi/position.hpp"

namespace kifu::shogi::mate {

inline constexpr Color attacker = Color::black;
inline constexpr Color defender = Color::white;

/// A move with all that it takes to play it and to take it back.
struct Play {
  /// `no_cell` for a drop.
  Cell from = no_cell;
  Cell to = no_cell;
  Kind kind = Kind::none;
  Kind kind_after = Kind::none;
  Kind captured = Kind::none;
  /// Only where futile blocks do not count: the cell of the block that the play makes or answers.
  Cell block = no_cell;
  /// It takes that block as a futile one, which the defender gets back.
  bool gives_back = false;

  bool is_drop() const { return from == no_cell; }
  bool gains_piece() const { return captured != Kind::none && !gives_back; }
  /// How many moves it counts for. A block counts only with its answer, and not at all if it is futile.
  int length(Color side) const {
    if (block == no_cell) return 1;
    return side == defender || gives_back ? 0 : 2;
  }
  bool operator==(const Play&) const = default;
};

/// A legal position in which the defender has a king, made for search. The attacker is always black, so the board is
/// turned round where white attacks.
class MateBoard {
 public:
  MateBoard() = default;
  MateBoard(const Position& position, Color attacking_side);

  Move as_move(Play play) const;

  Color to_move() const { return to_move_; }
  /// Where the defender has just put a block that may be futile; else `no_cell`.
  Cell block() const { return block_; }
  Kind kind_at(Cell cell) const { return kinds_[cell]; }
  /// `no_cell` for an attacker without one.
  Cell king(Color side) const { return kings_[index_of(side)]; }
  Hand hand(Color side) const { return hands_[index_of(side)]; }
  Bitboard pieces(Color side) const { return sides_[index_of(side)]; }
  Bitboard occupied() const { return sides_[0] | sides_[1]; }
  /// The pieces of both sides that move as that unpromoted kind does, whatever else they can do.
  Bitboard movers(Kind kind) const { return movers_[index_of(kind)]; }
  bool has_pawn_on_file(Color side, Cell cell) const {
    return (movers(Kind::pawn) & pieces(side) & tables.files[cell / 9U]) != 0;
  }

  /// Of the board and the turn. Within one search, the attacker's hand tells the rest.
  std::uint64_t key() const { return key_; }
  std::uint64_t key_after(Play play) const { return key_ ^ key_change(to_move_, play); }
  static std::uint64_t key_change(Color side, Play play);
  /// The attacker's.
  Hand hand_after(Play play) const;

  void play(Play play);
  void take_back(Play play);

  /// With those cells occupied.
  Bitboard attackers(Cell target, Color side, Bitboard occupied) const;
  /// The pieces of either side that alone stand between a king and an enemy piece that would attack it.
  Bitboard shields_of(Color kings_side) const;
  /// All that the attacker attacks, were the defender's king not there.
  Bitboard attacked_cells() const;
  /// For a pawn that the side to move could drop in front of the other king.
  bool is_pawn_drop_mate(Cell to) const;

 private:
  void toggle(Color side, Kind kind, Cell cell);
  Bitboard sliders_aimed_at(Cell target, Color side) const;

  std::array<Bitboard, 2> sides_{};
  std::array<Bitboard, 9> movers_{};
  std::array<Kind, 81> kinds_{};
  std::array<Cell, 2> kings_{no_cell, no_cell};
  std::array<Hand, 2> hands_{};
  std::uint64_t key_ = 0;
  Color to_move_ = attacker;
  Cell block_ = no_cell;
  bool is_turned_ = false;
};

inline std::uint64_t MateBoard::key_change(Color side, Play play) {
  const auto key_of = [](Color owner, Kind kind, Cell cell) {
    return detail::piece_keys[Piece{owner, kind}.code()][cell];
  };
  std::uint64_t change = detail::white_to_move_key ^ key_of(side, play.kind_after, play.to);
  if (play.block != no_cell) change ^= detail::piece_keys[0][play.block];
  if (!play.is_drop()) change ^= key_of(side, play.kind, play.from);
  return play.captured == Kind::none ? change : change ^ key_of(opponent(side), play.captured, play.to);
}

inline Hand MateBoard::hand_after(Play play) const {
  const Hand own = hand(attacker);
  if (to_move_ == defender) return own;
  if (play.is_drop()) return own.without(play.kind);
  return play.gains_piece() ? own.with(unpromoted(play.captured)) : own;
}

inline Bitboard MateBoard::sliders_aimed_at(Cell target, Color side) const {
  return pieces(side) &
         ((movers(Kind::bishop) & tables.diagonals[target]) | (movers(Kind::rook) & tables.lines[target]) |
          (movers(Kind::lance) & tables.rays[target][side == Color::black ? 5 : 0]));
}

inline Bitboard MateBoard::attackers(Cell target, Color side, Bitboard occupied) const {
  Bitboard found = 0;
  for (const Kind kind : {Kind::pawn, Kind::knight, Kind::silver, Kind::gold, Kind::king})
    found |= steps_of(opponent(side), kind, target) & movers(kind);
  found &= pieces(side);
  for (Bitboard sliders = sliders_aimed_at(target, side); sliders != 0;) {
    const Cell cell = take_first(sliders);
    if ((cells_between(cell, target) & occupied) == 0) found |= bit_of(cell);
  }
  return found;
}

}  // namespace kifu::shogi::mate
