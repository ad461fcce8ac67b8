#pragma once

#include <span>
#include <vector>

#include "board/shogi/position.hpp"
#include "record/findings.hpp"
#include "record/rules/words.hpp"

/// Pieces and squares as they appear inside messages.
namespace kifu::shogi {

Phrase piece_name(Kind kind);
/// `white's rook`
Sentence owned_piece(Piece piece);
/// `５七, ５五 and ５三`
Sentence list_squares(std::span<const Square> squares, const Words& conjunction = msg::list_and);
/// `white's rook on ５一 and white's bishop on １五`
Sentence list_pieces(const Position& position, std::span<const Square> squares);

/// Adds the real squares among them to the finding's marks.
Finding with_marks(Finding finding, const std::vector<Square>& squares);

}  // namespace kifu::shogi
