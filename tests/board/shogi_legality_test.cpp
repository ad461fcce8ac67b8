#include <gtest/gtest.h>

#include <bit>
#include <map>

#include "board/shogi/attacks.hpp"
#include "board/shogi/handicap.hpp"
#include "board/shogi/legality.hpp"
#include "board/shogi/sfen.hpp"
#include "board/shogi/start_faults.hpp"
#include "support/plain_shogi.hpp"
#include "support/random.hpp"

namespace kifu::shogi {
namespace {

using testing::Random;

// NOLINTNEXTLINE(misc-no-recursion): at most five deep.
std::uint64_t perft(const Position& position, int depth) {
  const std::vector<Move> moves = legal_moves(position);
  if (depth == 1) return moves.size();
  std::uint64_t count = 0;
  for (const Move move : moves) {
    Position next = position;
    next.play(move);
    count += perft(next, depth - 1);
  }
  return count;
}

TEST(Perft, EvenStart) {
  EXPECT_EQ(perft(even_start(), 3), 25'470U);
  EXPECT_EQ(perft(even_start(), 5), 19'861'490U);
}

TEST(Perft, MiddleGame) {
  const Position position = parse_sfen("l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p").position;
  EXPECT_EQ(perft(position, 1), 207U);
  EXPECT_EQ(perft(position, 3), 4'809'015U);
}

TEST(Perft, MostLegalMoves) {
  const Position position = parse_sfen("R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p").position;
  EXPECT_EQ(perft(position, 1), 593U);
  EXPECT_EQ(perft(position, 2), 105'677U);
}

Square any_square(Random& random) { return Square::at(1 + random.below(9), 1 + random.below(9)); }
Kind any_kind(Random& random) { return static_cast<Kind>(1 + random.below(kind_count - 1)); }

/// Mostly near misses: a real piece sent to a square close by, or a piece from the hand.
Move doubtful_move(const Position& position, Random& random) {
  if (random.one_in(3))
    return {{}, any_square(random), random.one_in(2) ? Kind::pawn : any_kind(random), random.one_in(30)};
  Move move{any_square(random), any_square(random), any_kind(random), random.one_in(4)};
  for (int tries = 0; tries < 4 && !position.at(move.from).belongs_to(position.to_move()); ++tries)
    move.from = any_square(random);
  if (!position.at(move.from).empty() && !random.one_in(10)) move.kind = position.at(move.from).kind();
  const Square near = Square::at(move.from.file() + random.below(3) - 1, move.from.rank() + random.below(5) - 2);
  if (near && !random.one_in(3)) move.to = near;
  return move;
}

/// The rule that the linter would name.
std::string fast_verdict(const Position& position, Move move) {
  switch (judge(position, move)) {
    case Fault::none: return "";
    case Fault::drops_promoted:
    case Fault::not_in_hand:
    case Fault::drop_on_piece: return "illegal-drop";
    case Fault::cannot_promote:
    case Fault::promotes_outside_zone: return "illegal-promotion";
    case Fault::dead_end: return "dead-piece";
    case Fault::double_pawn: return "double-pawn";
    case Fault::king_attacked: return "king-in-check";
    case Fault::pawn_drop_mate: return "pawn-drop-mate";
    default: return "illegal-move";
  }
}

TEST(ShogiLegality, AgreesWithPlainRulesInRandomGames) {
  std::map<std::string, int> verdicts;
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    Random random{seed};
    Position position = seed % 3 == 0 ? start_of(handicaps()[seed % handicaps().size()]) : even_start();
    for (int ply = 0; ply < 250; ++ply) {
      for (int tries = 0; tries < 16; ++tries) {
        const Move move = doubtful_move(position, random);
        const std::string verdict = testing::plain_verdict(position, move);
        ASSERT_EQ(fast_verdict(position, move), verdict) << to_sfen(position) << " " << to_usi(move);
        ++verdicts[verdict];
      }
      const std::vector<Move> moves = legal_moves(position);
      if (moves.empty()) break;
      const Move move = random.pick(moves);
      ASSERT_EQ(testing::plain_verdict(position, move), "") << to_sfen(position) << " " << to_usi(move);
      position.play(move);
      ASSERT_TRUE(position.is_consistent());
      ASSERT_EQ(gave_check(position, move), testing::plain_in_check(position, position.to_move())) << to_sfen(position);
      ASSERT_EQ(parse_sfen(to_sfen(position)).position.key(), position.key());
    }
  }
  for (const char* verdict :
       {"", "illegal-move", "illegal-drop", "illegal-promotion", "dead-piece", "double-pawn", "king-in-check"}) {
    EXPECT_GT(verdicts[verdict], 100) << verdict;
  }
}

TEST(ShogiLegality, AgreesWithPlainRulesOnPawnDropsAtACrowdedKing) {
  Random random{7};
  std::map<std::string, int> verdicts;
  for (int tries = 0; tries < 20'000; ++tries) {
    Position position;
    const Square king = Square::at(1 + random.below(2), 1 + random.below(2));
    const Move drop{{}, Square::at(king.file(), king.rank() + 1), Kind::pawn};
    for (int count = 0; count < 7; ++count) {
      const Kind kind = any_kind(random);
      if (kind == Kind::king) continue;
      position.put(Square::at(1 + random.below(4), 1 + random.below(5)),
                   {random.one_in(2) ? Color::white : Color::black, kind});
    }
    position.put(king, {Color::white, Kind::king});
    position.put(drop.to, {});
    position.add_to_hand(Color::black, Kind::pawn, 1);
    if (king_left_in_check(position) || !dead_pieces(position).empty() || !surplus_kinds(position).empty()) continue;
    const std::string verdict = testing::plain_verdict(position, drop);
    ASSERT_EQ(fast_verdict(position, drop), verdict) << to_sfen(position);
    ++verdicts[verdict];
  }
  EXPECT_GT(verdicts["pawn-drop-mate"], 50);
  EXPECT_GT(verdicts[""], 50);
}

TEST(ShogiPosition, NoticesWhenItsOwnStateIsWrong) {
  const Position position = even_start();
  EXPECT_TRUE(position.is_consistent());
  // The cells come first in a position: this takes a pawn off the board behind the back of the key and the pawn counts.
  auto bytes = std::bit_cast<std::array<std::byte, sizeof(Position)>>(position);
  bytes.at(static_cast<std::size_t>(Square::at(7, 7).cell())) = {};
  EXPECT_FALSE(std::bit_cast<Position>(bytes).is_consistent());
}

}  // namespace
}  // namespace kifu::shogi
