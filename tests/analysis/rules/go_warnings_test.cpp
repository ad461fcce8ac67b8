#include <gmock/gmock.h>

#include "support/read.hpp"

namespace kifu::testing {
namespace {

std::string found_in_tree(std::string_view nodes) { return found_in(fmt::format("(;{})", nodes)); }

TEST(Superko, FollowsTheDeclaredRuleSet) {
  // Sending two and returning one restores the board, with the other side to move until white passes.
  const std::string cycle = "SZ[5]AB[ba][cb][da]AW[ab][bb];B[aa];W[ca];B[ba]";
  EXPECT_EQ(found_in_tree("RU[Tromp-Taylor]" + cycle), "superko@3");
  EXPECT_EQ(found_in_tree("RU[AGA]" + cycle), "");
  EXPECT_EQ(found_in_tree("RU[AGA]" + cycle + ";W[];B[aa]"), "superko@5");
  EXPECT_EQ(found_in_tree("RU[Chinese]" + cycle + ";W[];B[aa]"), "");
}

TEST(Superko, KeepsVariationsApart) {
  EXPECT_EQ(found_in_tree("RU[AGA]SZ[5](;B[aa];W[bb];B[cc])(;B[cc];W[bb];B[aa])"), "");
}

TEST(Superko, SeesThroughASuicide) {
  EXPECT_EQ(found_in_tree("RU[Tromp-Taylor]SZ[5]AW[ca][ab][bb];B[aa];W[];B[ba]"), "superko@3");
}

TEST(DoubleMove, FiresInGamesOnly) {
  EXPECT_EQ(found_in_tree(";B[pd];W[dp];B[pp];B[dd]"), "double-move@4");
  EXPECT_EQ(found_in_tree(";B[pd];W[dp];B[pp];W[];B[dd]"), "");
  EXPECT_EQ(found_in_tree("AB[aa]AW[cc];B[pd];B[pp]"), "");
  EXPECT_EQ(found_in_tree(";B[pd](;W[qf];W[nc])(;W[qc])"), "");
  EXPECT_EQ(found_in_tree("PB[a]PW[b];B[pd](;W[qf];W[nc])(;W[qc])"), "double-move@3");
}

TEST(DoubleMove, SparesHandicapStonesPlayedAsMoves) {
  EXPECT_EQ(found_in_tree("HA[3];B[cc];B[qc];B[cq];W[pp]"), "");
  EXPECT_EQ(found_in_tree(";B[pd];B[dp];W[pp]"), "");
  EXPECT_EQ(found_in_tree("HA[2]AB[pd][dp];B[cc];B[ef];W[pp]"), "double-move@2");
  EXPECT_EQ(found_in_tree(";B[pd];B[cp];W[pp]"), "double-move@2");
}

TEST(NoLiberties, LooksAtTheStonesSetAndTheirNeighbours) {
  EXPECT_EQ(found_in_tree("AB[aa]AW[ba][ab]"), "no-liberties@0");
  EXPECT_EQ(found_in_tree(";B[aa];W[ba];AW[ab]"), "no-liberties@2");
  EXPECT_EQ(found_in_tree("SZ[5]AB[aa:ed][ae:de]"), "");
  EXPECT_EQ(found_in_tree("SZ[5]AB[aa:ee]"), "no-liberties@0");
}

TEST(HandicapMismatch, CountsSetupAndLeadingMoves) {
  EXPECT_EQ(found_in_tree("HA[4]AB[dd][pd][dp];W[pp]"), "handicap-mismatch@0");
  EXPECT_EQ(found_in_tree("HA[2];W[pp]"), "handicap-mismatch@0");
  EXPECT_EQ(found_in_tree("HA[4]AB[dd][pd][dp];B[pp];W[cc]"), "");
  EXPECT_EQ(found_in_tree("HA[2];AB[dd][pp];W[cc]"), "");
  EXPECT_EQ(found_in_tree("HA[1];B[dd];W[cc]"), "");
}

/// Black's wall holds ten points and white's five, with a dead white stone on black's side.
std::string found_in_count(std::string_view info, std::string_view marks = "TB[aa:be]TW[ea:ee]") {
  return found_in_tree(fmt::format(
      "SZ[5]{};B[ca];W[da];B[cb];W[db];B[cc];W[dc];B[cd];W[dd];B[ce];W[de];B[];W[aa];B[];W[]{}", info, marks));
}

TEST(ScoreMismatch, CountsUnderTheRuleSet) {
  EXPECT_EQ(found_in_count("RU[Japanese]KM[0.5]RE[B+5.5]"), "");
  EXPECT_EQ(found_in_count("RU[Japanese]KM[0.5]RE[B+4.5]"), "score-mismatch");
  EXPECT_EQ(found_in_count("RU[Chinese]KM[0.5]RE[B+4.5]"), "");
  EXPECT_EQ(found_in_count("RU[Chinese]KM[0.5]RE[B+5.5]"), "score-mismatch");
  EXPECT_EQ(found_in_count("KM[0.5]RE[B+4.5]"), "");
  EXPECT_EQ(found_in_count("KM[0.5]RE[W+4.5]"), "score-mismatch");
}

TEST(ScoreMismatch, GivesWhiteTheCompensationForAHandicap) {
  const auto found = [](std::string_view info) {
    return found_in_tree(fmt::format(
        "SZ[5]HA[2]KM[0.5]{}AB[ca][cb];W[da];B[cc];W[db];B[cd];W[dc];B[ce];W[dd];B[];W[de]TB[aa:be]TW[ea:ee]", info));
  };
  EXPECT_EQ(found("RU[Chinese]RE[B+2.5]"), "");
  EXPECT_EQ(found("RU[AGA]RE[B+3.5]"), "");
  EXPECT_EQ(found("RU[NZ]RE[B+4.5]"), "");
  EXPECT_EQ(found("RU[NZ]RE[B+2.5]"), "score-mismatch");
}

TEST(ScoreMismatch, StaysQuietWhenUnsure) {
  EXPECT_EQ(found_in_count("RU[Japanese]RE[W+20.5]"), "");
  EXPECT_EQ(found_in_count("RU[Japanese]KM[0.5]RE[W+20.5]", "TB[aa:be]"), "");
  EXPECT_EQ(found_in_count("RU[Japanese]KM[0.5]RE[W+20.5]", "TB[aa:be]TW[ea:ee];B[bb]"), "");
  EXPECT_EQ(found_in_count("RU[Japanese]KM[0.5]RE[W+R]"), "");
}

TEST(ResultMismatch, WantsTheHalfPointOfTheKomiInGo) {
  EXPECT_EQ(found_in_tree("RU[Japanese]KM[6.5]RE[B+3];B[pd]"), "result-mismatch");
  EXPECT_EQ(found_in_tree("RU[Japanese]KM[5]RE[W+0.5];B[pd]"), "");
  EXPECT_EQ(found_in_tree("RU[Japanese]KM[6]RE[W+3.5];B[pd]"), "result-mismatch");
  EXPECT_EQ(found_in_tree("RE[W+R];B[pd]"), "");
  EXPECT_EQ(found_in_count("RU[Japanese]KM[0.5]RE[B+5]"), "score-mismatch");
}

}  // namespace
}  // namespace kifu::testing
