#pragma once

#include <vector>

#include "analysis/mate/mate_board.hpp"

/// The legal checks of the attacker, and the legal answers of the defender.
namespace kifu::shogi::mate {

/// What a position shows besides its plays.
struct Surroundings {
  /// By the attacker, were the defender's king not there.
  Bitboard attacked = 0;
  /// Where the defender could put a piece in the way of the check.
  Bitboard gap = 0;
  /// The ban on mate by a dropped pawn has ruled out a play, or could with other pieces promoted.
  bool bans_pawn_mate = false;
};

/// Each appends to the list. A play that promotes comes just before the same play that does not, and the defender's
/// drops on one cell stand together.
Surroundings add_checks(const MateBoard& board, std::vector<Play>& plays);
Surroundings add_evasions(const MateBoard& board, std::vector<Play>& plays);

inline Surroundings add_plays(const MateBoard& board, std::vector<Play>& plays) {
  return board.to_move() == attacker ? add_checks(board, plays) : add_evasions(board, plays);
}

/// Changes the plays of a position for a search in which futile blocks do not count. With under two moves left, a block
/// can only be taken as a futile one.
void allow_for_futile_blocks(const MateBoard& board, Bitboard gap, int moves_left, std::vector<Play>& plays);

/// Whether the piece could do all that it can and more if it promoted, which leaves mate by a dropped pawn as the only
/// reason not to.
inline bool declines_for_nothing(Color side, Play play) {
  if (play.is_drop() || play.kind != play.kind_after) return false;
  if (play.kind == Kind::lance) return (bit_of(play.to) & tables.last_ranks[index_of(side)][2]) != 0;
  const bool only_gains = play.kind == Kind::pawn || play.kind == Kind::bishop || play.kind == Kind::rook;
  return only_gains && ((bit_of(play.from) | bit_of(play.to)) & promotion_zone(side)) != 0;
}

}  // namespace kifu::shogi::mate
