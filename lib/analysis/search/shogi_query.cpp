#include "analysis/search/shogi_query.hpp"

#include <string>

#include "analysis/search/go_pattern.hpp"
#include "base/failure.hpp"
#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "board/shogi/handicap.hpp"
#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"

namespace kifu::shogi {
namespace {

struct Placement {
  Piece piece;
  Square square;
};

Placement take_usi_placement(Scanner& scanner) {
  const bool is_turned = scanner.eat('+');
  const char letter = scanner.peek();
  const Kind kind = kind_from_sfen(letter);
  const Square square = Square::at(scanner.peek(1) - '0', scanner.peek(2) - 'a' + 1);
  if (kind == Kind::none || !square || (is_turned && !can_promote(kind))) return {};
  scanner.take(3);
  return {{is_upper(letter) ? Color::black : Color::white, is_turned ? promoted(kind) : kind}, square};
}

int take_line(Scanner& scanner) {
  for (int line = 1; line <= 9; ++line) {
    if (scanner.eat(static_cast<char>('0' + line)) || scanner.eat(kanji_number(line))) return line;
  }
  return 0;
}

Placement take_japanese_placement(Scanner& scanner, Color side) {
  const int file = take_line(scanner);
  const Square square = Square::at(file, take_line(scanner));
  if (scanner.eat("王")) return {{side, Kind::king}, square};
  if (scanner.eat_any({"竜", "龍"})) return {{side, Kind::dragon}, square};
  for (int index = 1; index < static_cast<int>(kind_count); ++index) {
    const auto kind = static_cast<Kind>(index);
    if (scanner.eat(names_of(kind).kanji) || scanner.eat(names_of(kind).diagram)) return {{side, kind}, square};
  }
  return {};
}

}  // namespace

PositionQuery PositionQuery::of_sfen(std::string_view text) {
  Scanner scanner{trim(text)};
  scanner.eat("position ");
  if (scanner.rest() == "startpos") return {even_start()};
  scanner.eat("sfen ");
  const ParsedSfen parsed = parse_sfen(scanner.rest());
  const std::string_view rest = trim(parsed.rest);
  if (parsed.fault == SfenFault::side)
    throw UsageError{{"after the board comes b or w, not '{}'", "盤面の次は「{}」ではなく b か w です"}, excerpt(rest)};
  if (parsed.fault == SfenFault::hands)
    throw UsageError{
        {"the hands '{}' cannot be read; write - for none", "持駒「{}」が読めません。持駒なしは - と書きます"},
        excerpt(rest)};
  if (parsed.fault != SfenFault::none)
    throw UsageError{{"'{}' is no file, no rows of X, O and . and no SFEN board of 9 by 9",
                      "「{}」はファイルでも、X・O・. の行でも、9×9のSFENでもありません"},
                     excerpt(rest)};
  if (!rest.empty() && !whole_number(rest))
    throw UsageError{{"'{}' follows the position", "局面のあとに余分な「{}」があります"}, excerpt(rest)};
  return {parsed.position};
}

PositionQuery PositionQuery::of_pieces(std::string_view text) {
  if (text.size() > go::longest_query)
    throw UsageError{{"it is longer than {} bytes", "{}バイトを超えています"}, go::longest_query};
  const std::string narrow = narrowed(text);
  PositionQuery query;
  // A mark holds until the next.
  Color side = Color::black;
  for (Scanner scanner{trim(narrow)}; !scanner.done();) {
    if (scanner.eat_any({" ", "\t", "\r", "\n", ",", "、"})) continue;
    const std::string word = excerpt(Scanner{scanner}.word());
    if (scanner.eat_any({"▲", "☗"})) side = Color::black;
    if (scanner.eat_any({"△", "☖", "▽"})) side = Color::white;
    const auto [piece, square] = is_letter(scanner.peek()) || scanner.peek() == '+'
                                     ? take_usi_placement(scanner)
                                     : take_japanese_placement(scanner, side);
    if (piece.empty() || !square)
      throw UsageError{{"'{}' is no piece on a square; write ▲２八玉 or K2h",
                        "「{}」は駒と位置として読めません。▲２八玉 や K2h と書いてください"},
                       word};
    if (!query.position.at(square).empty())
      throw UsageError{{"'{}' puts a second piece on {}", "「{}」で{}に駒が重なります"}, word, to_japanese(square)};
    query.position.put(square, piece);
    query.squares.push_back(square);
  }
  if (query.squares.empty()) throw UsageError{{"it names no piece", "駒が指定されていません"}};
  return query;
}

PositionQuery PositionQuery::swapped() const {
  PositionQuery other;
  for (const Square square : all_squares) {
    if (const Piece piece = position.at(square); !piece.empty())
      other.position.put(turned(square), {opponent(piece.color()), piece.kind()});
  }
  for (const Color side : both_colors) {
    for (const Kind kind : base_kinds) other.position.add_to_hand(opponent(side), kind, position.hand(side)[kind]);
  }
  other.position.set_to_move(opponent(position.to_move()));
  std::ranges::transform(squares, std::back_inserter(other.squares), turned);
  return other;
}

}  // namespace kifu::shogi
