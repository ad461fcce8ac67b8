#include <gtest/gtest.h>

#include "support/read.hpp"

namespace kifu::testing {
namespace {

std::string with_ko(const std::string& rest) { return "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc]" + rest + ")"; }

TEST(OccupiedPoint, SparesAPointThatWasCleared) {
  EXPECT_EQ(message_for("(;B[pd];W[pd])"), "white plays Q16, which already holds a black stone");
  EXPECT_EQ(found_in("(;B[pd];AE[pd];W[pd])"), "");
  EXPECT_EQ(found_in("(;SZ[5]AW[aa]AB[ba];B[ab];W[ee];B[aa])"), "");
}

TEST(OffBoard, KnowsEachSideAndTheOldPass) {
  EXPECT_EQ(found_in("(;SZ[7:9];B[gi];W[ig])"), "off-board@2");
  EXPECT_EQ(found_in("(;SZ[9]AB[aa:jj])"), "off-board@0");
  EXPECT_EQ(found_in("(;SZ[52];B[ZZ])"), "");
  EXPECT_EQ(found_in("(;SZ[9];B[tt];W[tt])"), "");
  EXPECT_EQ(found_in("(;SZ[20];B[tt];W[tt])"), "occupied-point@2");
}

TEST(Ko, IsLiftedByAnythingInBetween) {
  EXPECT_EQ(message_for(with_ko(";B[cb];W[bb]")), "white plays B4 and at once retakes the ko that C4 has just taken");
  EXPECT_EQ(found_in(with_ko(";B[cb];C[a note];W[bb]")), "ko@2");
  EXPECT_EQ(found_in(with_ko(";B[cb](;W[ee])(;W[bb])")), "ko@2");
  EXPECT_EQ(found_in(with_ko(";B[cb];W[ee];B[ed];W[bb]")), "");
  EXPECT_EQ(found_in(with_ko(";B[cb];W[];B[];W[bb]")), "");
  EXPECT_EQ(found_in(with_ko(";B[cb];AB[ee];W[bb]")), "");
}

TEST(Ko, SparesASnapback) { EXPECT_EQ(found_in("(;SZ[5]AB[ca][cb][ac][bc]AW[ab][bb];B[aa];W[ba];B[aa])"), ""); }

TEST(Suicide, DependsOnTheRuleSet) {
  const auto two_stones = [](const std::string& rules) {
    return found_in("(;RU[" + rules + "]AB[aa]AW[ab][bb][ca];B[ba])");
  };
  const auto one_stone = [](const std::string& rules) { return found_in("(;RU[" + rules + "]AW[ab][ba];B[aa])"); };
  for (const char* rules : {"Japanese", "chinese", "AGA", "Pair Go", "", "koSIMPLEscoreAREAtaxNONEsui0"})
    EXPECT_EQ(two_stones(rules), "suicide@1") << rules;
  for (const char* rules : {"NZ", "New Zealand", "GOE", "Tromp/Taylor", "koSIMPLEscoreAREAtaxNONEsui1"})
    EXPECT_EQ(two_stones(rules), "") << rules;
  EXPECT_EQ(one_stone("NZ"), "");
  EXPECT_EQ(one_stone("Tromp-Taylor"), "suicide@1");
  EXPECT_EQ(found_in("(;SZ[1];B[aa])"), "suicide@1");
  EXPECT_EQ(found_in("(;AW[ab][ba]AB[bb][ca];B[aa])"), "");
}

TEST(GoRecordedFoul, NeedsTheOffenderToLoseOnTheLastMove) {
  EXPECT_EQ(found_in(with_ko("RE[B+F];B[cb];W[bb]")), "recorded-foul@2");
  EXPECT_EQ(found_in(with_ko("RE[Void];B[cb];W[bb];C[the end]")), "recorded-foul@2");
  EXPECT_EQ(found_in(with_ko("RE[W+F];B[cb];W[bb]")), "ko@2");
  EXPECT_EQ(found_in(with_ko("RE[B+R];B[cb];W[bb]")), "ko@2");
  EXPECT_EQ(found_in(with_ko("RE[B+F];B[cb];W[bb];B[ee]")), "ko@2");
  EXPECT_EQ(found_in(with_ko("RE[B+F];B[cb](;W[ee])(;W[bb])")), "ko@2");
}

TEST(GoLines, AreNumberedDepthFirstEvenBelowAnError) {
  const ReadGame game = read_one("(;SZ[3];B[aa](;W[aa](;B[aa])(;B[aa]))(;W[bb](;B[cc])(;B[bb])))");
  EXPECT_EQ(game.found(), (Strings{"occupied-point@2", "occupied-point@3"}));
  EXPECT_EQ(game.findings.at(0).variation, 0);
  EXPECT_EQ(game.findings.at(1).variation, 3);
  EXPECT_EQ(game.findings.at(1).position->text(), "X../.O./...");
  EXPECT_EQ(game.summary.final, "X../.../...");
  EXPECT_EQ(game.summary.moves, 3);
  EXPECT_EQ(game.summary.nodes, 7);
}

}  // namespace
}  // namespace kifu::testing
