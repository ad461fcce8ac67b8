#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class Lessons : public Sandbox {
 protected:
  std::string diagram_of(const std::string& sgf, const std::string& options = "") const {
    write("a.sgf", sgf);
    return run("kifu-convert --to svg a.sgf " + options).out;
  }
};

TEST_F(Lessons, ADiagramHasTheLabelsOfOneNode) {
  EXPECT_THAT(diagram_of("(;SZ[9]AB[bb]LB[bb:p];AB[ff]LB[ff:q];C[look])", "--move 0"),
              AllOf(HasSubstr(">q<"), Not(HasSubstr(">p<"))));
}

TEST_F(Lessons, OldLettersStartAtAInEachList) {
  EXPECT_THAT(diagram_of("(;FF[3]SZ[9];B[aa]LB[bb:7]L[cc][dd])"),
              AllOf(HasSubstr(">a<"), HasSubstr(">b<"), Not(HasSubstr(">c<"))));
}

TEST_F(Lessons, AViewHoldsUntilItIsTakenBack) {
  const std::string game = "(;SZ[19]VW[aa:ee];B[cc];W[dd]VW[])";
  EXPECT_THAT(diagram_of(game, "--move 1"), AllOf(HasSubstr(">E<"), Not(HasSubstr(">F<"))));
  EXPECT_THAT(diagram_of(game), HasSubstr(">T<"));
}

TEST_F(Lessons, ADiagramHasAllKindsOfMarkup) {
  const std::string game = "(;SZ[9];B[aa]AR[bb:dd]LN[ee:eg]SL[hh]DD[ia:ib]TB[ac]TW[ad];W[ii];B[ig]DD[])";
  EXPECT_THAT(diagram_of(game, "--move 1"),
              AllOf(HasSubstr("M60 60L140 140M140 140l"), HasSubstr("d=\"M180 180L180 260\""),
                    HasSubstr("class=\"selected"), HasSubstr("<rect class=\"black"), HasSubstr("<rect class=\"white")));
  EXPECT_THAT(diagram_of(game, "--move 2"), AllOf(HasSubstr("wood dimmed"), Not(HasSubstr("class=\"link"))));
  EXPECT_THAT(diagram_of(game), Not(HasSubstr("wood dimmed")));
}

TEST_F(Lessons, WhatHasNoRoomOnTheBoardStandsBelowIt) {
  EXPECT_THAT(diagram_of("(;SZ[19];B[aa]LB[cc:vital point])"),
              AllOf(HasSubstr(">vi…<"), HasSubstr("vi… = vital point")));
  EXPECT_THAT(diagram_of("(;SZ[19];B[aa];W[bb]LB[aa:A])", "--figure 1-2"), HasSubstr(">A at 1<"));
}

TEST_F(Lessons, AProblemIsDrawnAtItsStart) {
  EXPECT_THAT(diagram_of("(;AB[bb]AW[cb];B[ca])"), Not(HasSubstr("cx=\"100\" cy=\"20\"")));
  write("a.usi", "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1 moves G*5b\n");
  EXPECT_THAT(run("kifu-convert --to svg --monochrome a.usi").out,
              AllOf(HasSubstr("black: 金"), HasSubstr("white: 残り全部"), HasSubstr("Black on white")));
}

TEST_F(Lessons, ResultsAreInAPlayersWords) {
  write("a.sgf", "(;SZ[9]RE[W+3.5];B[aa])(;SZ[9]RE[B+0.5];B[aa])(;SZ[9]RE[B+R];B[aa])");
  EXPECT_THAT(run("kifu-report --lang ja -d site a.sgf; cat site/index.html").out,
              AllOf(HasSubstr("白3目半勝ち"), HasSubstr("黒半目勝ち"), HasSubstr("黒中押し勝ち")));
  write("b.sgf", "(;SZ[5]KM[-4.5]RU[Japanese];B[cc];W[];B[])");
  EXPECT_THAT(run("kifu-solve --count b.sgf").out, HasSubstr("prisoners - 4.5 reverse komi"));
}

TEST_F(Lessons, AReportSumsUpItsPlayer) {
  write("a.sgf", "(;PB[ann]RE[B+R];B[aa])(;PW[ann]RE[B+R];B[aa])(;PW[ann];B[aa])(;PB[bob]RE[B+R];B[aa])");
  EXPECT_THAT(run("kifu-report --format markdown --player ann -d site a.sgf; cat site/index.md").out,
              HasSubstr("| Black | 1 | 1 | 0 | 0 | 0 |\n| White | 2 | 0 | 1 | 0 | 1 |\n| Total | 3 | 1 | 1 | 0 | 1 |"));
}

TEST_F(Lessons, APageHasTheTitleAndTheNamesOfNodes) {
  write("a.sgf", "(;SZ[9]GN[A <b>bent four]GC[Week two]PB[Ann 3k](;B[aa]N[First try])(;B[bb]N[Second try]))");
  EXPECT_THAT(run("kifu-report -d site a.sgf && cat site/games/*.html").out,
              AllOf(HasSubstr("A &lt;b&gt;bent four"), HasSubstr("Week two"), HasSubstr("Second try"),
                    Not(HasSubstr("3k 3k"))));
}

}  // namespace
}  // namespace kifu::testing
