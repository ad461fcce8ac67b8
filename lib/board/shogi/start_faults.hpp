#pragma once

#include <vector>

#include "board/shogi/position.hpp"

/// What makes a position one that no game can be played from. Each function gives what is at fault, or nothing.
namespace kifu::shogi {

std::vector<Square> squares_holding(const Position& position, Piece piece);

/// Pawns, lances and knights that can never move.
std::vector<Square> dead_pieces(const Position& position);
/// That side's pawns that share a file, by file and then rank.
std::vector<Square> doubled_pawns(const Position& position, Color side);
/// A king in check whose side is not to move.
Square king_left_in_check(const Position& position);
/// The base kinds of which board, hands and box hold more than the set has. Kings are not counted.
std::vector<Kind> surplus_kinds(const Position& position);
/// Two on the board, or one in hand.
bool has_extra_king(const Position& position, Color side);

}  // namespace kifu::shogi
