#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class Printing : public Sandbox {
 protected:
  /// The words of the page, with one blank for each run of tags and diagrams.
  std::string words_of(const std::string& name, const std::string& record) const {
    write(name, record);
    return run("kifu-report --format print -d site " + name +
               "; sed '1,/<body>/d; s/<svg.*svg>/@/; s/<[^>]*>/ /g' site/index.html | tr -s ' \\n' ' '")
        .out;
  }
};

TEST_F(Printing, AGameBreaksAtItsCommentsAndEachVariationFollowsItsFigure) {
  EXPECT_THAT(
      words_of("a.sgf", "(;SZ[9];B[aa];W[bb]C[solid](;B[cc];W[dd]C[slow];B[ee])(;B[gg](;W[hh]C[better])(;W[ii])))"),
      HasSubstr("Figure 1 (1–2) @ White 2: solid Figure 2 (3–4) @ White 4: slow "
                "Diagram 1 (instead of Black 3) @ White 2: better "
                "Diagram 2 (instead of White 2 in Diagram 1) @ Figure 3 (5) @"));
}

TEST_F(Printing, AShogiFigureFollowsItsMoves) {
  EXPECT_THAT(
      words_of("a.kifu",
               "1 ７六歩(77)\n2 ３四歩(33)\n*open\n3 ２二角成(88)\n4 同　銀(31)\n5 投了\n変化：3手\n3 ２六歩(27)\n"),
      HasSubstr("Figure 1 (1–2) ▲７六歩 △３四歩 @ 2 △３四歩: open Figure 2 (3–4) ▲２二角成 △同　銀 resignation @ "
                "Diagram 1 (instead of 3 ▲２二角成) ▲２六歩 @"));
}

TEST_F(Printing, AnswersComeAtTheBackWithTheRightOneFirst) {
  const std::string words =
      words_of("a.sgf", "(;(;AB[bb]AW[cb]PL[W](;W[aa]C[Wrong. Too slow])(;W[ba]C[Correct]))(;AB[qq]AW[pq]))");
  EXPECT_THAT(words, HasSubstr("Problem 1 White to play @ Problem 2 Black to play @ Answers Problem 1 a.sgf "
                               "Answer @ White 1: Correct Failure @ White 1: Wrong. Too slow "
                               "Problem 2 a.sgf The record has no answer."));
}

TEST_F(Printing, AMarkedAnswerMakesAProblemEvenWithAResultOrOneColour) {
  for (const char* record : {"(;SZ[9]RE[B+R]AB[ab]AW[aa];B[ba]C[Correct])", "(;SZ[9]AW[aa];B[ba]C[Correct])"})
    EXPECT_THAT(words_of("a.sgf", record), HasSubstr("Answers"));
}

TEST_F(Printing, AGoodMoveMakesNoProblemOfAHandicapGame) {
  EXPECT_THAT(words_of("a.sgf", "(;SZ[9]HA[2]RE[B+R]AB[cc][gg];W[cg]TE[1];B[gc])"), Not(HasSubstr("Answers")));
}

TEST_F(Printing, ASetupInOneBranchMakesNoProblem) {
  EXPECT_THAT(words_of("a.sgf", "(;SZ[9](;B[ee]C[lesson])(;AB[aa]AW[cc];B[ff]))"),
              AllOf(HasSubstr("Black 1: lesson"), HasSubstr("Diagram 1"), Not(HasSubstr("Problem"))));
}

TEST_F(Printing, TheQuestionMayFollowTheSetupAndAPass) {
  EXPECT_THAT(words_of("a.sgf", "(;AB[cc]AW[gg];C[Look];B[]C[Where?](;W[ff])(;W[ee]C[Correct]))"),
              HasSubstr("Problem 1 White to play @ Look Where? Answers Problem 1 a.sgf Answer @ White 1: Correct"));
}

TEST_F(Printing, ABookKeepsItsPrefaceAndAnAnswerItsMarks) {
  EXPECT_THAT(words_of("a.sgf",
                       "(;GN[Book]C[All live](;AB[aa]AW[cc];B[ee]LB[ff:A]C[Not A];W[gg];AE[gg];B[hh])(;AB[bb]AW[dd]))"),
              AllOf(HasSubstr("Book All live Problem 1 Black to play @ Problem 2"),
                    HasSubstr("Answer @ Black 1: Not A continued @ continued @")));
  EXPECT_THAT(read("site/index.html"), HasSubstr(">A</text>"));
}

TEST_F(Printing, NoMarkAndNoMoveGoesUnseen) {
  words_of("a.sgf", R"((;SZ[9];B[cc];W[gg]SQ[aa];B[ii];W[dd]VW[aa:ee]LB[dd:4][bb:C:\Users\ann\x]))");
  EXPECT_THAT(read("site/index.html"), AllOf(HasSubstr("class=\"sign"), HasSubstr("3 at J1"), Not(HasSubstr("4 at 4")),
                                             Not(HasSubstr("Users"))));
}

TEST_F(Printing, TheMarkedLineIsTheAnswer) {
  EXPECT_THAT(words_of("a.sgf", "(;HA[2]AB[aa]AW[ca](;B[dd]AB[ff];W[ee])(;B[ee];W[dd]AB[hh];B[ff]C[RIGHT]))"),
              HasSubstr("Answer @ continued @ Black 3: RIGHT Variation @"));
  write("a.usi", "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1\n");
  const std::string diagram = run("kifu-convert --to bod --output-encoding UTF-8 a.usi").out;
  EXPECT_THAT(words_of("b.kifu", diagram + "1 ４二金打\n*失敗\n変化：1手\n1 ５二金打\n*正解\n"),
              AllOf(HasSubstr("Answer ▲５二金 @"), HasSubstr("Failure ▲４二金")));
}

TEST_F(Printing, AFoulIsNamedAndKeepsItsComments) {
  EXPECT_THAT(words_of("a.kifu", "1 ７六歩(77)\n2 ３四歩(33)\n3 ７五歩打\n*two pawns\n4 反則勝ち\n*a pity\n"),
              HasSubstr("since 3 ▲７五歩打 is illegal. two pawns a pity"));
}

TEST_F(Printing, SaysWhatItCouldNotPrint) {
  EXPECT_THAT(words_of("a.sgf", "(;SZ[9];B[aa];W[aa];B[bb])(;B["),
              AllOf(HasSubstr("Figure 1 (1) @ The line stops here, since White 2 (A9) is illegal."),
                    HasSubstr("Could not be read a.sgf#2")));
}

TEST_F(Printing, TextStaysTextAndPrivateNamesStayOut) {
  words_of("a.sgf", "(;GN[<i>]GC[<i>]PB[<i>];B[aa]N[<i>]C[<i> ann@example.org]LB[bb:<i>][cc:ann@example.org])");
  EXPECT_THAT(read("site/index.html"), AllOf(HasSubstr("&lt;i&gt;"), Not(HasSubstr("<i>")), Not(HasSubstr("ann@"))));
}

TEST_F(Printing, RefusesMoreThanCanBePrinted) {
  std::string record = "(;SZ[2]";
  for (int line = 0; line <= 10'000; ++line) record += "(;B[aa])";
  write("a.sgf", record + ")");
  const Outcome outcome = run("kifu-report --format print -d site a.sgf");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("too much to print"));
}

}  // namespace
}  // namespace kifu::testing
