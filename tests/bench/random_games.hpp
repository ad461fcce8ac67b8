#pragma once

#include <string>

#include "board/shogi/handicap.hpp"
#include "board/shogi/legality.hpp"
#include "board/shogi/sfen.hpp"
#include "record/go_game.hpp"
#include "support/random.hpp"

/// Legal games of random moves, about as long as real ones.
namespace kifu::testing {

inline std::string random_usi_game(Random& random) {
  std::string text = "position startpos moves";
  shogi::Position position = shogi::even_start();
  for (int count = 0; count < 110; ++count) {
    const std::vector<shogi::Move> moves = legal_moves(position);
    if (moves.empty()) break;
    const shogi::Move move = random.pick(moves);
    position.play(move);
    text += ' ' + to_usi(move);
  }
  return text + " resign\n";
}

inline std::string random_sgf_game(Random& random) {
  std::string text = "(;GM[1]FF[4]SZ[19]PB[one]PW[other]KM[6.5]RE[B+R]\n";
  go::Board board;
  for (int count = 0; count < 210;) {
    const go::Point point = go::Point::at(random.below(19), random.below(19)).value();
    const bool is_black = count % 2 == 0;
    if (board.play(is_black ? Color::black : Color::white, point, go::Suicide::forbidden) != go::Fault::none) continue;
    text += (is_black ? ";B[" : ";W[") + to_sgf(point) + ']';
    ++count;
  }
  return text + ")\n";
}

}  // namespace kifu::testing
