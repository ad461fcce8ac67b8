#include "analysis/review/game_parts.hpp"

#include <algorithm>
#include <cstdlib>

namespace kifu {
namespace {

GamePart part_of_go_move(int number, go::Size size) {
  constexpr int full_board = 19 * 19;
  constexpr int last_of_opening = 50;
  constexpr int last_of_middle_game = 150;
  const int points = size.width * size.height;
  const auto is_past = [&](int move) { return std::int64_t{number} * full_board > std::int64_t{move} * points; };
  if (is_past(last_of_middle_game)) return GamePart::endgame;
  return is_past(last_of_opening) ? GamePart::middle_game : GamePart::opening;
}

/// The part that the move shows the game to have reached at least.
GamePart part_of_shogi_move(const Turn& turn) {
  using shogi::Kind;
  constexpr int last_of_opening = 40;
  const Kind taken = turn.is_pass ? Kind::none : turn.before.at(turn.move.to).kind();
  // Pawns and bishops are often exchanged before the fight.
  if (taken == Kind::none || taken == Kind::pawn || taken == Kind::bishop)
    return turn.number > last_of_opening ? GamePart::middle_game : GamePart::opening;
  const shogi::Square king = turn.before.king(opponent(turn.color));
  const shogi::Square to = turn.move.to;
  const bool is_near_king = king && std::abs(king.file() - to.file()) <= 2 && std::abs(king.rank() - to.rank()) <= 2;
  return is_near_king && turn.number > last_of_opening ? GamePart::endgame : GamePart::middle_game;
}

}  // namespace

GamePart GameParts::part_of(const Turn& turn) {
  const bool is_go = record_.game == GameKind::go;
  reached_ = std::max(reached_, is_go ? part_of_go_move(turn.number, record_.go.size) : part_of_shogi_move(turn));
  return reached_;
}

}  // namespace kifu
