// A tool that stops at an illegal move names the game and counts it.
#include <gmock/gmock.h>

#include <string>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

using Halts = Sandbox;

TEST_F(Halts, AreNamedAndCountedByEveryTool) {
  write("a.sgf", std::string{good_sgf} + bad_sgf);
  write("a.csa", "V2.2\nPI\n+\n+7776FU\n/\nV2.2\nPI\n+\n+7776FU\n-5556FU\n+2726FU\n");
  for (const char* command :
       {"kifu-find --pattern XXX a.sgf", "kifu-find --pieces K1a a.csa", "kifu-info --moves a.sgf",
        "kifu-info --moves a.csa", "kifu-solve --missed a.csa", "kifu-review a.csa", "kifu-info --columns final a.sgf",
        "kifu-info --group-by black_castle a.csa", "kifu-info --where final=x a.csa", "kifu-tag a.sgf",
        "kifu-tag --stats a.sgf", "kifu-convert --to svg -d pictures a.sgf"}) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << command;
    EXPECT_THAT(outcome.err, ::testing::AllOf(HasSubstr("move 2 of a."), HasSubstr("#2 is illegal"),
                                              HasSubstr("illegal move or position in 1 game")))
        << command;
  }
}

TEST_F(Halts, CountOnlyWhereSomethingWasLeftUnseen) {
  write("variation.sgf", "(;SZ[9];B[aa](;W[bb])(;W[aa];B[cc]))");
  write("foul.sgf", "(;SZ[9]RE[B+F];B[aa];W[aa])");
  EXPECT_THAT(run("kifu-find --pattern XXX variation.sgf foul.sgf").err, Not(HasSubstr("illegal")));
  EXPECT_THAT(run("kifu-find --pattern XXX --variations variation.sgf").err, HasSubstr("move 2 of variation 1"));
  write("a.sgf", bad_sgf);
  for (const std::string options : {"--columns black", "--columns final --player nobody"})
    EXPECT_THAT(run("kifu-info a.sgf " + options).err, Not(HasSubstr("illegal")));
  EXPECT_THAT(run("kifu-find --pattern X --variations --format csv variation.sgf").err, Not(HasSubstr("illegal")));
}

TEST_F(Halts, AStoneOffTheBoardLeavesNothingToCount) {
  write("a.sgf", "(;SZ[9]AB[aa][pp][bb])");
  const Outcome outcome = run("kifu-solve --count a.sgf");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("off the board"));
}

}  // namespace
}  // namespace kifu::testing
