#include "analysis/mate/mate_solver.hpp"

#include <gtest/gtest.h>

#include <set>

#include "analysis/mate/plays.hpp"
#include "board/shogi/handicap.hpp"
#include "board/shogi/legality.hpp"
#include "board/shogi/sfen.hpp"
#include "support/mates.hpp"

namespace kifu::testing {
namespace {

using shogi::MateVerdict;
using shogi::Position;
using MateLine = shogi::MateQuestion::Line;

// NOLINTNEXTLINE(misc-no-recursion): it goes five moves deep at most.
bool is_plain_mate(const Position& position, Color attacker, int within) {
  const bool attacks = position.to_move() == attacker;
  if (within == 0) return !attacks && !first_legal_move(position);
  for (const shogi::Move move : moves_in_a_mate(position, attacker)) {
    if (is_plain_mate(after_move(position, move), attacker, within - 1) == attacks) return attacks;
  }
  return !attacks;
}

shogi::MateAnswer solved(const Position& position, MateLine line, std::uint64_t nodes = 20'000,
                         std::size_t capacity = 100'000) {
  NodeBudget budget{nodes};
  shogi::MateAnswer answer =
      shogi::MateSolver{capacity}.solve({.position = position, .attacker = position.to_move(), .line = line}, budget);
  EXPECT_LE(budget.used(), nodes);
  return answer;
}

std::string shortest_mate_in(std::string_view sfen) {
  const shogi::MateAnswer answer = solved(shogi::parse_sfen(sfen).position, MateLine::shortest);
  std::string text{name_of(answer.verdict)};
  for (const shogi::Move move : answer.line) text += ' ' + to_usi(move);
  return text;
}

void expect_line_to_mate(Position position, const std::vector<shogi::Move>& line) {
  const Color attacker = position.to_move();
  for (const shogi::Move move : line) {
    ASSERT_EQ(std::ranges::count(moves_in_a_mate(position, attacker), move), 1) << to_sfen(position);
    position.play(move);
  }
  EXPECT_TRUE(is_plain_mate(position, attacker, 0)) << to_sfen(position);
}

TEST(MateBoard, HasTheValidatorsChecksAndEvasions) {
  Random random{1};
  for (int round = 0; round < 4000; ++round) {
    Position position = random_problem(random, 4 + round % 12);
    const Color attacker = position.to_move();
    shogi::mate::MateBoard board{position, attacker};
    for (int depth = 0; depth < 8; ++depth) {
      std::vector<shogi::mate::Play> plays;
      add_plays(board, plays);
      std::multiset<std::string> listed;
      std::multiset<std::string> legal;
      for (const shogi::mate::Play play : plays) listed.insert(to_usi(board.as_move(play)));
      for (const shogi::Move move : moves_in_a_mate(position, attacker)) legal.insert(to_usi(move));
      ASSERT_EQ(listed, legal) << to_sfen(position);
      if (plays.empty()) break;
      board.play(plays.front());
      board.take_back(plays.front());
      const shogi::mate::Play play = random.pick(plays);
      position.play(board.as_move(play));
      board.play(play);
      ASSERT_EQ(board.key(), (shogi::mate::MateBoard{position, attacker}.key()));
    }
  }
}

TEST(MateSolver, AgreesWithAnExhaustiveSearch) {
  Random random{2};
  int mates = 0;
  for (int round = 0; round < 2400; ++round) {
    const Position position = random_problem(random, 3 + round % 6);
    const int deepest = round % 6 < 2 ? 5 : 3;
    int length = 1;
    while (length <= deepest && !is_plain_mate(position, position.to_move(), length)) length += 2;
    const shogi::MateAnswer answer = solved(position, MateLine::shortest, length > deepest ? 2000 : 200'000);
    if (answer.verdict == MateVerdict::mate) expect_line_to_mate(position, answer.line);
    if (length > deepest) {
      EXPECT_TRUE(answer.line.empty() || std::ssize(answer.line) > deepest) << to_sfen(position);
    } else {
      ++mates;
      EXPECT_EQ(std::ssize(answer.line), length) << to_sfen(position);
    }
  }
  EXPECT_GT(mates, 40);
}

TEST(MateSolver, GivesTheSameVerdictsWithATinyTable) {
  Random random{3};
  int compared = 0;
  for (int round = 0; round < 300; ++round) {
    const Position position = random_problem(random, 9);
    const shogi::MateAnswer roomy = solved(position, MateLine::any, 3000);
    const shogi::MateAnswer cramped = solved(position, MateLine::any, 3000, 100);
    if (roomy.verdict == MateVerdict::unknown || cramped.verdict == MateVerdict::unknown) continue;
    ++compared;
    EXPECT_EQ(roomy.verdict, cramped.verdict) << to_sfen(position);
    if (cramped.verdict == MateVerdict::mate) expect_line_to_mate(position, cramped.line);
  }
  EXPECT_GT(compared, 200);
}

TEST(MateSolver, KnowsThatADroppedPawnMayNotMate) {
  EXPECT_EQ(shortest_mate_in("7nk/9/7G1/9/9/9/9/9/9 b L"), "mate L*1b");
  EXPECT_EQ(shortest_mate_in("7lk/7p1/9/7N1/9/9/9/9/9 b P"), "no-mate");
}

TEST(MateSolver, KnowsThatPerpetualCheckIsNoMate) {
  EXPECT_EQ(shortest_mate_in("4k4/9/9/9/9/9/9/9/R8 b -"), "no-mate");
}

// A horse on 3c would leave the king no square, so that the pawn could not be dropped.
TEST(MateSolver, LeavesAPieceUnpromotedWhereOnlyThatMates) {
  EXPECT_EQ(shortest_mate_in("4BS1bk/9/9/9/6GN1/9/9/9/9 b P"), "mate 5a3c 1a1b P*1c 1b2c 3e2d");
}

}  // namespace
}  // namespace kifu::testing
