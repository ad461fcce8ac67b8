#include "record/rules/shogi_words.hpp"

#include "board/shogi/notation.hpp"

namespace kifu::shogi {
namespace {

template <typename Describe>
Phrase listed(std::span<const Square> squares, const Words& conjunction, Describe describe) {
  Phrase text;
  for (std::size_t index = 0; index < squares.size(); ++index) {
    text.append(index + 1 == squares.size() ? conjunction : msg::list_comma, describe(squares[index]));
  }
  return text;
}

}  // namespace

Phrase piece_name(Kind kind) {
  return {std::string{names_of(kind).english}, std::string{kind == Kind::none ? "駒" : names_of(kind).kanji}};
}

Phrase owned_piece(Piece piece) { return say(msg::owned, msg::shogi_side(piece.color()), piece_name(piece.kind())); }

Phrase list_squares(std::span<const Square> squares, const Words& conjunction) {
  return listed(squares, conjunction, [](Square square) { return verbatim(to_japanese(square)); });
}

Phrase list_pieces(const Position& position, std::span<const Square> squares) {
  return listed(squares, msg::list_and, [&](Square square) {
    return say(msg::standing_on, owned_piece(position.at(square)), to_japanese(square));
  });
}

std::string with_handicap_sides(std::string text) {
  for (const Color side : both_colors) {
    const std::string_view usual = msg::shogi_side(side).japanese;
    for (std::size_t at = text.find(usual); at != npos; at = text.find(usual, at))
      text.replace(at, usual.size(), msg::shogi_side(side, true).japanese);
  }
  return text;
}

Finding with_marks(Finding finding, const std::vector<Square>& squares) {
  for (const Square square : squares) {
    if (square) finding.marks.push_back({9 - square.file(), square.rank() - 1});
  }
  return finding;
}

}  // namespace kifu::shogi
