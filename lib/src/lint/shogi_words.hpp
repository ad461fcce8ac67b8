#pragma once

#include <span>
#include <string>
#include <vector>

#include "lint/messages.hpp"
#include "record/findings.hpp"
#include "shogi/position.hpp"

/// Pieces and squares as they appear inside messages.
namespace kifu::shogi {

Phrase piece_name(Kind kind);
/// `white's rook`
Phrase owned_piece(Piece piece);
/// `５七, ５五 and ５三`
Phrase list_squares(std::span<const Square> squares, const Words& conjunction = msg::list_and);
/// `white's rook on ５一 and white's bishop on １五`
Phrase list_pieces(const Position& position, std::span<const Square> squares);

std::vector<Square> squares_holding(const Position& position, Piece piece);
/// Adds the real squares among them to the finding's marks.
void mark(Finding& finding, std::span<const Square> squares);

}  // namespace kifu::shogi
