#include "board/shogi/sfen.hpp"

#include "base/scanner.hpp"
#include "board/shogi/notation.hpp"

namespace kifu::shogi {
namespace {

std::string letters_of(Color side, Kind kind) {
  const std::string_view letters = names_of(kind).sfen;
  return side == Color::black ? std::string{letters} : lowered(letters);
}

Color side_of(char letter) { return is_upper(letter) ? Color::black : Color::white; }

/// Whether the ranks form a whole board of another size, as in minishogi, and not a damaged one of ours.
bool is_other_board(std::string_view board) {
  const auto ranks = std::ranges::count(board, '/') + 1;
  std::int64_t first_width = 0;
  while (!board.empty()) {
    std::int64_t width = 0;
    for (Scanner rank{take_field(board, '/')}; !rank.done();) {
      const std::optional<int> gap = rank.number();
      width += gap ? *gap : static_cast<int>(is_letter(rank.take(1)[0]));
    }
    if (first_width == 0) first_width = width;
    if (width != first_width) return false;
  }
  return ranks >= 3 && ranks != 9 && first_width != 9;
}

bool parse_board(std::string_view board, Position& position) {
  Scanner scanner{board};
  for (int rank = 1; rank <= 9; ++rank) {
    if (rank > 1 && !scanner.eat('/')) return false;
    int file = 9;
    while (file >= 1) {
      if (scanner.peek() >= '1' && scanner.peek() <= '9') {
        file -= scanner.take(1)[0] - '0';
        continue;
      }
      const bool is_turned = scanner.eat('+');
      const Kind kind = kind_from_sfen(scanner.peek());
      if (kind == Kind::none || (is_turned && !can_promote(kind))) return false;
      position.put(Square::at(file--, rank), {side_of(scanner.take(1)[0]), is_turned ? promoted(kind) : kind});
    }
    if (file != 0) return false;
  }
  return scanner.done();
}

bool parse_hands(std::string_view hands, Position& position) {
  if (hands == "-") return true;
  for (Scanner scanner{hands}; !scanner.done();) {
    const int count = scanner.number().value_or(1);
    const Kind kind = kind_from_sfen(scanner.peek());
    if (kind == Kind::none) return false;
    position.add_to_hand(side_of(scanner.take(1)[0]), kind, count);
  }
  return !hands.empty();
}

std::string usi_square(Square square) {
  return {static_cast<char>('0' + square.file()), static_cast<char>('a' + square.rank() - 1)};
}

void append_rank(std::string& text, const Position& position, int rank) {
  char empty = '0';
  for (int file = 9; file >= 1; --file) {
    const Piece piece = position.at(Square::at(file, rank));
    if (piece.empty()) {
      ++empty;
      continue;
    }
    if (empty > '0') text += std::exchange(empty, '0');
    for (const char letter : names_of(piece.kind()).sfen)
      text += piece.color() == Color::black ? letter : to_lower(letter);
  }
  if (empty > '0') text += empty;
}

}  // namespace

std::string to_sfen(const Position& position) {
  std::string text;
  text.reserve(128);
  for (int rank = 1; rank <= 9; ++rank) {
    if (rank > 1) text += '/';
    append_rank(text, position, rank);
  }
  text += position.to_move() == Color::black ? " b " : " w ";
  for (const Color side : both_colors) {
    for (const Kind kind : base_kinds) {
      const int count = position.hand(side)[kind];
      if (count > 1) text += std::to_string(count);
      if (count > 0) text += letters_of(side, kind);
    }
  }
  if (text.back() == ' ') text += '-';
  return text;
}

std::string to_usi(Move move) {
  if (move.is_pass()) return "pass";
  if (move.is_drop()) return std::string{names_of(move.kind).sfen} + '*' + usi_square(move.to);
  return usi_square(move.from) + usi_square(move.to) + (move.promotes ? "+" : "");
}

ParsedSfen parse_sfen(std::string_view text) {
  Scanner scanner{text};
  Position position;
  const std::string_view board = scanner.word();
  if (!parse_board(board, position))
    return {{}, is_other_board(board) ? SfenFault::other_game : SfenFault::board, board};
  const std::string_view side = scanner.word();
  if (side != "b" && side != "w") return {{}, SfenFault::side, side};
  position.set_to_move(side == "b" ? Color::black : Color::white);
  const std::string_view hands = scanner.word();
  if (!parse_hands(hands, position)) return {{}, SfenFault::hands, hands};
  return {position, SfenFault::none, scanner.rest()};
}

std::optional<WrittenMove> parse_usi_move(std::string_view text) {
  if (text == "pass") return WrittenMove::pass();
  WrittenMove move;
  if (text.size() == 5 && text[4] == '+') {
    move.promotion = Promotion::promotes;
  } else if (text.size() != 4) {
    return std::nullopt;
  }
  const auto square_at = [text](std::size_t at) { return Square::at(text[at] - '0', text[at + 1] - 'a' + 1); };
  move.to = square_at(2);
  move.is_drop = text[1] == '*';
  if (move.is_drop) {
    move.kind = kind_from_sfen(text[0]);
  } else {
    move.from = square_at(0);
  }
  if (!move.to || (!move.from && move.kind == Kind::none)) return std::nullopt;
  return move;
}

}  // namespace kifu::shogi
