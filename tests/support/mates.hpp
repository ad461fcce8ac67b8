#pragma once

#include <vector>

#include "board/shogi/legality.hpp"
#include "board/shogi/start_faults.hpp"
#include "support/random.hpp"

/// For the plain searches that the tests hold the solver to.
namespace kifu::testing {

inline shogi::Position after_move(shogi::Position position, shogi::Move move) {
  position.play(move);
  return position;
}

/// The attacker's checks, or all of the defender's moves, by the validator's rules.
inline std::vector<shogi::Move> moves_in_a_mate(const shogi::Position& position, Color attacker) {
  std::vector<shogi::Move> moves = legal_moves(position);
  if (position.to_move() == attacker)
    std::erase_if(moves, [&](shogi::Move move) { return !in_check(after_move(position, move), opponent(attacker)); });
  return moves;
}

/// Pieces of both sides close to a king, and half of the time the attacker's king among them.
inline shogi::Position random_problem(Random& random, int pieces) {
  for (;;) {
    shogi::Position position;
    const Color attacker = random.one_in(2) ? Color::black : Color::white;
    position.set_to_move(attacker);
    const int first_file = random.pick(std::vector{1, 3, 5});
    const int first_rank = random.pick(std::vector{1, 1, 3, 5, 5});
    // Each draw is a statement of its own, since compilers differ in the order in which they work out arguments.
    const auto anywhere = [&] {
      const int rank = first_rank + random.below(5);
      return shogi::Square::at(first_file + random.below(5), rank);
    };
    for (int count = 0; count < pieces; ++count) {
      const auto kind = static_cast<shogi::Kind>(1 + random.below(14));
      const Color owner = random.one_in(2) ? attacker : opponent(attacker);
      position.put(anywhere(), {owner, kind == shogi::Kind::king ? shogi::Kind::pawn : kind});
      if (!random.one_in(3)) continue;
      const auto held = static_cast<shogi::Kind>(random.one_in(3) ? 1 : 1 + random.below(7));
      position.add_to_hand(random.one_in(4) ? opponent(attacker) : attacker, held, 1);
    }
    if (random.one_in(2)) position.put(anywhere(), {attacker, shogi::Kind::king});
    position.put(anywhere(), {opponent(attacker), shogi::Kind::king});
    if (dead_pieces(position).empty() && surplus_kinds(position).empty() && !king_left_in_check(position) &&
        doubled_pawns(position, Color::black).empty() && doubled_pawns(position, Color::white).empty())
      return position;
  }
}

}  // namespace kifu::testing
