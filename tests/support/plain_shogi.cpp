#include "support/plain_shogi.hpp"

#include <array>
#include <cstdlib>

namespace kifu::testing {
namespace {

using shogi::Kind;

struct Man {
  Kind kind = Kind::none;
  Color side = Color::black;
};

struct Board {
  std::array<Man, 100> men;
  Man& at(int square) { return men.at(static_cast<std::size_t>(square)); }
  Man at(int square) const { return men.at(static_cast<std::size_t>(square)); }
};

// A square is file * 10 + rank.
int number_of(shogi::Square square) { return square.file() * 10 + square.rank(); }
bool is_square(int square) { return square > 10 && square % 10 != 0; }
int ranks_ahead(int square, Color side) { return side == Color::black ? square % 10 - 1 : 9 - square % 10; }
int sign(int value) { return value == 0 ? 0 : value / std::abs(value); }

Board board_of(const shogi::Position& position) {
  Board board;
  for (const shogi::Square square : shogi::all_squares)
    board.at(number_of(square)) = {position.at(square).kind(), position.at(square).color()};
  return board;
}

bool has_shape(Kind kind, int across, int ahead) {
  const bool is_adjacent = across <= 1 && std::abs(ahead) <= 1;
  const bool is_straight = across == 0 || ahead == 0;
  const bool is_diagonal = across == std::abs(ahead);
  switch (kind) {
    case Kind::pawn: return across == 0 && ahead == 1;
    case Kind::lance: return across == 0 && ahead > 0;
    case Kind::knight: return across == 1 && ahead == 2;
    case Kind::silver: return is_adjacent && (is_diagonal || ahead == 1);
    case Kind::bishop: return is_diagonal;
    case Kind::rook: return is_straight;
    case Kind::king: return is_adjacent;
    case Kind::horse: return is_diagonal || is_adjacent;
    case Kind::dragon: return is_straight || is_adjacent;
    default: return is_adjacent && (is_straight || ahead == 1);
  }
}

bool attacks(const Board& board, int from, int to) {
  const Man man = board.at(from);
  if (man.kind == Kind::none || from == to) return false;
  if (!has_shape(man.kind, std::abs(to / 10 - from / 10), ranks_ahead(from, man.side) - ranks_ahead(to, man.side)))
    return false;
  if (man.kind == Kind::knight) return true;
  const int step = sign(to / 10 - from / 10) * 10 + sign(to % 10 - from % 10);
  for (int between = from + step; between != to; between += step) {
    if (board.at(between).kind != Kind::none) return false;
  }
  return true;
}

bool is_in_check(const Board& board, Color side) {
  for (int king = 11; king < 100; ++king) {
    if (board.at(king).kind != Kind::king || board.at(king).side != side) continue;
    for (int from = 11; from < 100; ++from) {
      if (board.at(from).side != side && attacks(board, from, king)) return true;
    }
  }
  return false;
}

bool has_board_answer(const Board& board, Color side) {
  for (int from = 11; from < 100; ++from) {
    for (int to = 11; to < 100 && board.at(from).side == side; ++to) {
      if (!is_square(to) || !attacks(board, from, to) || (board.at(to).kind != Kind::none && board.at(to).side == side))
        continue;
      Board after = board;
      after.at(to) = after.at(from);
      after.at(from) = {};
      if (!is_in_check(after, side)) return true;
    }
  }
  return false;
}

std::string verdict_on_movement(const shogi::Position& position, const Board& board, shogi::Move move) {
  const Color side = position.to_move();
  const int to = number_of(move.to);
  if (move.is_drop()) {
    const bool is_fine = !move.promotes && move.kind <= Kind::king && position.hand(side)[move.kind] > 0 &&
                         board.at(to).kind == Kind::none;
    return is_fine ? "" : "illegal-drop";
  }
  const int from = number_of(move.from);
  if (board.at(from).kind != move.kind || board.at(from).side != side || !attacks(board, from, to))
    return "illegal-move";
  if (board.at(to).kind != Kind::none && board.at(to).side == side) return "illegal-move";
  const bool may_promote = move.kind <= Kind::rook && (ranks_ahead(from, side) < 3 || ranks_ahead(to, side) < 3);
  return move.promotes && !may_promote ? "illegal-promotion" : "";
}

}  // namespace

bool plain_in_check(const shogi::Position& position, Color side) { return is_in_check(board_of(position), side); }

std::string plain_verdict(const shogi::Position& position, shogi::Move move) {
  Board board = board_of(position);
  if (std::string verdict = verdict_on_movement(position, board, move); !verdict.empty()) return verdict;
  const Color side = position.to_move();
  const int to = number_of(move.to);
  const Kind kind = move.kind_after();
  const int room = ranks_ahead(to, side);
  if (((kind == Kind::pawn || kind == Kind::lance) && room < 1) || (kind == Kind::knight && room < 2))
    return "dead-piece";
  if (!move.is_drop()) board.at(number_of(move.from)) = {};
  for (int rank = 1; rank <= 9 && kind == Kind::pawn; ++rank) {
    const Man other = board.at(to / 10 * 10 + rank);
    if (other.kind == Kind::pawn && other.side == side) return "double-pawn";
  }
  board.at(to) = {kind, side};
  if (is_in_check(board, side)) return "king-in-check";
  const bool checks_by_drop = move.is_drop() && kind == Kind::pawn && is_in_check(board, opponent(side));
  return checks_by_drop && !has_board_answer(board, opponent(side)) ? "pawn-drop-mate" : "";
}

}  // namespace kifu::testing
