#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/read.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::string first_hint(std::string_view record) {
  const Strings hints = read_one(record).hints;
  return hints.empty() ? "" : hints[0];
}

TEST(Hints, TraceAnErrorBackToTheSlipInTheFilesNotation) {
  EXPECT_EQ(first_hint("PI\n+\n+2838HI\n-3334FU\n+6866HI\n"), "");
  EXPECT_EQ(first_hint("PI\n+\n+2858HI\n-3334FU\n+6766FU\n-8384FU\n+6867HI\n-8485FU\n+5958OU\n"),
            "if move 1 (line 3) is +2868HI, the remaining 6 moves are legal");
  EXPECT_EQ(first_hint("1 ５八飛(28)\n2 ３四歩(33)\n3 ６六歩(67)\n4 ８四歩(83)\n5 ６七飛(68)\n"),
            "if move 1 (line 1) is ６八飛(28), the remaining 4 moves are legal");
  EXPECT_EQ(first_hint("startpos moves 2h5h 3c3d 6g6f 8c8d 6h6g"),
            "if move 1 (line 1) is 2h6h, the remaining 4 moves are legal");
}

TEST(Hints, FindAPromotionAPieceAndAModifier) {
  EXPECT_THAT(first_hint("1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角(88)\n4 ８四歩(83)\n5 ２一馬(22)\n"),
              HasSubstr("move 3 (line 3) is ２二角成(88)"));
  EXPECT_THAT(first_hint("1 ６八金(79)\n2 ３四歩(33)\n3 ５八金(69)\n"), HasSubstr("move 1 (line 1) is ６八銀(79)"));
  EXPECT_THAT(first_hint("▲５八金 △３四歩 ▲７八金 △８四歩 ▲４九玉\n"), HasSubstr("move 1 (line 1) is ▲５八金右"));
}

TEST(Hints, LetARecaptureFollowTheCorrectedSquare) {
  EXPECT_THAT(first_hint("1 ７六歩(77)\n2 ３四歩(33)\n3 ２三角成(88)\n4 同　銀(31)\n"),
              HasSubstr("is ２二角成(88), the remaining move is legal"));
}

TEST(Hints, FindMovesSwappedRepeatedOrLost) {
  EXPECT_THAT(first_hint("PI\n+\n+2625FU\n-3334FU\n+2726FU\n-8384FU\n"),
              HasSubstr("changes places with that side's next move, +2726FU"));
  EXPECT_THAT(first_hint("PI\n+\n+2726FU\n+2625FU\n-3334FU\n-8384FU\n"), HasSubstr("with the move after it, -3334FU"));
  EXPECT_THAT(first_hint("PI\n+\n+2726FU\n+2726FU\n-3334FU\n"), HasSubstr("+2726FU, is there twice"));
  EXPECT_THAT(first_hint("PI\n+\n+2726FU\n+2625FU\n-3435FU\n"), HasSubstr("-3334FU is missing before move 2"));
}

TEST(Hints, FindAWrongSideSwappedDigitsAndARepeatedStone) {
  EXPECT_THAT(first_hint("PI\n+\n+7776FU\n-3334FU\n-2726FU\n-8384FU\n+2625FU\n"),
              HasSubstr("move 3 (line 5) is +2726FU"));
  EXPECT_THAT(first_hint("1 ６二歩(27)\n2 ３四歩(33)\n3 ２五歩(26)\n"), HasSubstr("move 1 (line 1) is ２六歩(27)"));
  EXPECT_THAT(first_hint("(;B[pd];W[dp];W[dp];B[pp])"), HasSubstr("W[dp] (D4), is there twice"));
}

TEST(Hints, NeedTheWholeRestOfTheLineToBeLegal) {
  EXPECT_THAT(read_one("PI\n+\n+7775FU\n-3334FU\n+1191KY\n").hints, IsEmpty());
}

TEST(Hints, FollowTheVariationThatHoldsTheError) {
  const ReadGame game =
      read_one("1 ７六歩(77)\n2 ３四歩(33)\n3 ２六歩(27)\n\n変化：2手\n2 ８五歩(83)\n3 ２六歩(27)\n4 ８五歩(84)\n");
  EXPECT_THAT(game.hints, ElementsAre("if move 2 (line 6) is ８四歩(83), the remaining 2 moves are legal"));
}

TEST(Hints, AreGivenInGoOnlyWhereFewFit) {
  EXPECT_THAT(read_one("(;B[jd];W[jd])").hints, IsEmpty());
  EXPECT_THAT(read_one("(;SZ[9];B[ce];W[ci];B[cj];W[bi];B[ch])").hints, IsEmpty());
  EXPECT_THAT(read_one("(;SZ[9];B[ce];W[ee];B[cj];W[bi])").hints,
              ElementsAre("if move 3 (line 1) is B[ci] (C1), the remaining move is legal"));
  EXPECT_THAT(first_hint("(;SZ[9];B[aa];W[ba];B[bb];B[ca];W[aa];B[ac])"),
              HasSubstr("W[ab] (A8) is missing before move 4"));
}

using HintsInTheTool = Sandbox;

TEST_F(HintsInTheTool, AreDataInJsonAndCanBeTurnedOff) {
  write("a.csa", "PI\n+\n+7775FU\n-3334FU\n+7675FU\n");
  EXPECT_THAT(run("kifu-lint --format jsonl a.csa").out,
              HasSubstr(R"("hints":[{"move":1,"play":"7g7f","line":3,"kind":"replace","message":"if move 1)"));
  EXPECT_THAT(run("kifu-lint --format jsonl --no-hints a.csa").column("hints"), ElementsAre("[]"));
}

}  // namespace
}  // namespace kifu::testing
