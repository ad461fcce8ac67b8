#include "record/rules/shogi_words.hpp"

#include "board/shogi/notation.hpp"

namespace kifu::shogi {
namespace {

template <typename Describe>
Sentence listed(std::span<const Square> squares, const Words& conjunction, Describe describe) {
  Sentence text;
  for (std::size_t index = 0; index < squares.size(); ++index) {
    text.append(index + 1 == squares.size() ? conjunction : msg::list_comma, describe(squares[index]));
  }
  return text;
}

}  // namespace

Phrase piece_name(Kind kind) {
  return {std::string{names_of(kind).english}, std::string{kind == Kind::none ? "駒" : names_of(kind).kanji}};
}

Sentence owned_piece(Piece piece) { return {msg::owned, ShogiSide{piece.color()}, piece_name(piece.kind())}; }

Sentence list_squares(std::span<const Square> squares, const Words& conjunction) {
  return listed(squares, conjunction, [](Square square) { return verbatim(to_japanese(square)); });
}

Sentence list_pieces(const Position& position, std::span<const Square> squares) {
  return listed(squares, msg::list_and, [&](Square square) {
    return Sentence{msg::standing_on, owned_piece(position.at(square)), to_japanese(square)};
  });
}

Finding with_marks(Finding finding, const std::vector<Square>& squares) {
  for (const Square square : squares) {
    if (square) finding.marks.push_back(mark_of(square));
  }
  return finding;
}

}  // namespace kifu::shogi
