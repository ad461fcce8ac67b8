#pragma once

#include <span>
#include <string>
#include <vector>

#include "record/findings.hpp"
#include "shogi/position.hpp"

/// Pieces and squares as they appear inside messages.
namespace kifu::shogi {

/// `white's rook`
std::string owned_piece(Piece piece);
/// `５七, ５五 and ５三`
std::string list_squares(std::span<const Square> squares, std::string_view conjunction = "and");
/// `white's rook on ５一 and white's bishop on １五`
std::string list_pieces(const Position& position, std::span<const Square> squares);

std::vector<Square> squares_holding(const Position& position, Piece piece);
/// Adds the real squares among them to the finding's marks.
void mark(Finding& finding, std::span<const Square> squares);

}  // namespace kifu::shogi
