#include "lint/shogi_words.hpp"

#include "shogi/notation.hpp"

namespace kifu::shogi {
namespace {

template <typename Describe>
std::string list(std::span<const Square> squares, std::string_view conjunction, Describe describe) {
  std::string text;
  for (std::size_t index = 0; index < squares.size(); ++index) {
    if (index > 0) text += index + 1 == squares.size() ? fmt::format(" {} ", conjunction) : ", ";
    text += describe(squares[index]);
  }
  return text;
}

}  // namespace

std::string owned_piece(Piece piece) {
  return fmt::format("{}'s {}", name_of(piece.color()), names_of(piece.kind()).english);
}

std::string list_squares(std::span<const Square> squares, std::string_view conjunction) {
  return list(squares, conjunction, to_japanese);
}

std::string list_pieces(const Position& position, std::span<const Square> squares) {
  return list(squares, "and",
              [&](Square square) { return owned_piece(position.at(square)) + " on " + to_japanese(square); });
}

std::vector<Square> squares_holding(const Position& position, Piece piece) {
  std::vector<Square> squares;
  for (const Square square : all_squares) {
    if (position.at(square) == piece) squares.push_back(square);
  }
  return squares;
}

void mark(Finding& finding, std::span<const Square> squares) {
  for (const Square square : squares) {
    if (square) finding.marks.push_back({9 - square.file(), square.rank() - 1});
  }
}

}  // namespace kifu::shogi
