#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shogi/position.hpp"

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

/// Judges one move of the side to move, in a position that is itself legal. Repetition is the replay's business.
Fault judge(const Position& position, Move move, bool in_check_now);
Fault judge(const Position& position, Move move);

/// Every legal move, declined promotions included.
std::vector<Move> legal_moves(const Position& position);
std::optional<Move> first_legal_move(const Position& position);

}  // namespace kifu::shogi
