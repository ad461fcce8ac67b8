#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/read.hpp"

namespace kifu::testing {
namespace {

std::string hash_of(std::string_view sgf) { return read_one(sgf).summary.hash; }

constexpr const char* gib =
    "\\HS\n\\[GAMEBLACKNAME=kuro (2D)\\]\n\\[GAMEWHITENAME=shiro(4D)\\]\n\\[GAMETIME=two\nlines\\]\n"
    "\\[GAMETAG=S0,R3,D0,G5,W1,Z245,T30-3-600,\t\tC2020:06:29:16:02,I:x,M:y\\]\n\\HE\n"
    "\\GS\n2 1 0\n4 0 &4\nINI 0 1 3 &4 \nSTO 0 2 2 15 15 \nSKI 0 3\nSTO 0 4 2 2 5\nREM 0 5 -1 -1 0 1\n\\GE\n";

TEST(Gib, ReadsHeaderHandicapAndPasses) {
  const ReadGame game = read_one(gib);
  EXPECT_EQ(game.report, "");
  EXPECT_EQ(game.black + "|" + game.black_rank + "|" + game.white + "|" + game.date, "kuro|2D|shiro|2020-06-29");
  EXPECT_EQ(game.komi, 0.5);
  EXPECT_EQ(game.result, "white score 24.5");
  EXPECT_EQ(game.summary.hash, hash_of("(;AB[pd][dp][dd];W[pp];B[];W[cf])"));
  EXPECT_EQ(game.line, (Strings{"Wpp", "B", "Wcf"}));
}

TEST(Gib, FallsBackOnTheTagForNames) { EXPECT_EQ(read_one(replaced(gib, "GAMEBLACKNAME", "OTHER")).black, "y"); }

TEST(Gib, ReportsDamage) {
  EXPECT_EQ(found_in(replaced(gib, "\\GE", "")), "syntax");
  EXPECT_EQ(found_in(replaced(gib, "2 2 5", "2 2")), "syntax");
  EXPECT_EQ(found_in(replaced(gib, "INI 0 1 3", "INI 0 1 12")), "syntax");
  EXPECT_EQ(found_in(replaced(gib, "2 2 5", "2 2 19")), "off-board@3");
}

constexpr const char* ngf =
    "Rated game\n19\nshiro      7D*\nkuro san   5D*\nplace\n0\n0\n6\n20170316 [09:51]\n5\nWhite wins by  "
    "resign!\n3\nPMABBREER\nPMACWAAAA\nPMADBEQQE\n";

TEST(Ngf, ReadsItsHeaderByPlace) {
  const ReadGame game = read_one(ngf);
  EXPECT_EQ(game.black + "|" + game.black_rank + "|" + game.white + "|" + game.date, "kuro san|5D*|shiro|2017-03-16");
  EXPECT_EQ(game.komi, 6.5);
  EXPECT_EQ(game.result, "white resignation");
  EXPECT_EQ(game.line, (Strings{"Bqd", "W", "Bdp"}));
  EXPECT_EQ(read_one(replaced(replaced(ngf, "Rated game", ""), "place", "")).date, "2017-03-16");
}

TEST(Ngf, ReadsTheOldLayout) {
  const ReadGame game = read_one(
      "GICup\nGI甲 初段\nGI乙 五段\nGI\nGI\nGI2006-9-5\nGI19\nGI0\nGI0\nGI6\nGI1\nPMABBREER\nGI1\nABB[1] "
      "黑中盘胜[EndTxt]\n");
  EXPECT_EQ(game.date, "2006-09-05");
  EXPECT_EQ(game.result, "black resignation");
  EXPECT_EQ(game.line, Strings{"Bqd"});
}

TEST(Ngf, ReportsDamage) {
  EXPECT_EQ(found_in(replaced(ngf, "\n3\n", "\n30\n")), "syntax");
  EXPECT_EQ(found_in(replaced(ngf, "place\n", "")), "syntax");
  EXPECT_EQ(found_in(replaced(ngf, "PMADBEQQE", "PMADBE")), "syntax");
}

constexpr const char* ugf =
    "# a "
    "remark\n[Header]\nCrypt=0,PLAIN_UGF_FILE,READ_WRITE\nDate=2020/06/"
    "23,22:46:52,,\nSize=19\nHdcp=2,-0.50\nWinner=W,C\nCoordinateType=IGS\n"
    "PlayerB=kuro,2k,,kuro@example.org\n[Data]\nPP,B1,0,0\nDD,B1,0,0\nQD,W1,1,0\nYA,B1,2,0\n";

TEST(Ugf, ReadsSetupPassesAndBothOrientations) {
  const ReadGame game = read_one(ugf);
  EXPECT_EQ(game.line, (Strings{"Wqp", "B"}));
  EXPECT_EQ(game.summary.hash, hash_of("(;AB[pd][dp];W[qp];B[])"));
  EXPECT_EQ(game.result, "white resignation");
  EXPECT_EQ(game.komi, -0.5);
  for (const std::string& property : game.properties) EXPECT_FALSE(contains(property, "@"));
  EXPECT_EQ(read_one(replaced(ugf, "IGS", "JPN")).line, (Strings{"Wqd", "B"}));
}

TEST(Ugf, KeepsTheReviewsBranchesAndComments) {
  const ReadGame game = read_one(
      std::string{ugf} +
      "[ReviewNode]\nNODE,1,0,0,0\nNODE,2,2,17,4\n  VARIATION,\n  NODE,4,1,1,1\n  VARIATIONEND,\nNODE,3,1,20,20\n"
      "[ReviewComment]\n.Comment,4\nkuro [ 2k]: or here\n");
  EXPECT_EQ(game.tree, (Strings{"0:Wqp", "1:B", "1:Bas"}));
  EXPECT_EQ(game.properties.back(), "3:C=kuro [ 2k\\]: or here");
}

TEST(Ugf, RefusesEncipheredMoves) {
  EXPECT_TRUE(contains(message_for(replaced(ugf, "PLAIN_UGF_FILE", "X1")), "enciphered"));
}

}  // namespace
}  // namespace kifu::testing
