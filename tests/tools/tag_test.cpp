#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;

class Tagging : public Sandbox {
 protected:
  Tagging() { write("a.sgf", "(;PB[kuro]PW[shiro];B[pd]C[mine\n];W[qf](;B[nc];W[])(;B[qe]))"); }
};

TEST_F(Tagging, GivesARowForEveryMoveOfEveryVariation) {
  const Outcome outcome = run("kifu-tag --format jsonl --lang ja a.sgf");
  EXPECT_EQ(outcome.column("tag"), (Strings{"star-point", "approach", "knight-move", "pass", "diagonal-attachment"}));
  EXPECT_EQ(outcome.column("variation"), (Strings{"0", "0", "0", "0", "1"}));
  EXPECT_THAT(
      outcome.out,
      HasSubstr(R"({"path":"a.sgf","index":1,"variation":0,"move":3,"color":"black","point":"nc","tag":"knight-move",)"
                R"("label":"ケイマ","tags":["knight-move"],"height":3,"from":["pd"],"distance":3})"));
  EXPECT_THAT(run("kifu-tag --format csv a.sgf").out,
              HasSubstr("from,distance\na.sgf,1,0,1,black,pd,star-point,4-4 point,star-point,4,,\n"));
  EXPECT_THAT(run("kifu-tag a.sgf").out,
              HasSubstr("    3 black O17  knight's move  <- Q16\n    4 white -    pass\n  variation 1\n"));
}

TEST_F(Tagging, ShowsAFinerLabelBesideTheReleasedTag) {
  write("corner.sgf", "(;B[qc])");
  const Outcome outcome = run("kifu-tag --format jsonl corner.sgf");
  EXPECT_EQ(outcome.column("tag"), Strings{"corner-point"});
  EXPECT_EQ(outcome.column("label"), Strings{"3-3 point"});
}

TEST_F(Tagging, AsksTheSolverWhichFirstMoveKillsOrLives) {
  const std::string stones = "(;SZ[9]AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][ec][eb][ea]";
  write("kill.sgf", stones + "(;B[aa])(;B[ba]))");
  write("live.sgf", stones + "(;W[ba])(;W[ca]))");
  EXPECT_EQ(run("kifu-tag --solve --only kills --format jsonl kill.sgf live.sgf").column("point"), Strings{"ba"});
  EXPECT_EQ(run("kifu-tag --solve --only lives --format jsonl kill.sgf live.sgf").column("color"), Strings{"white"});
  EXPECT_EQ(run("kifu-tag --only kills kill.sgf").status, 2);
}

TEST_F(Tagging, TaggingTwiceReplacesOurLineAndKeepsTheUsers) {
  ASSERT_EQ(
      run("kifu-tag --lang zh -o zh.sgf a.sgf && kifu-tag -o twice.sgf zh.sgf && kifu-tag -o once.sgf a.sgf").status,
      0);
  EXPECT_THAT(read("zh.sgf"), HasSubstr(";B[pd]C[mine\n\nkifu-tag: 星位];W[qf]C[kifu-tag: 挂"));
  EXPECT_EQ(read("twice.sgf"), read("once.sgf"));
  // With no move to name, our lines go and the record is as a plain conversion gives it.
  EXPECT_EQ(run("kifu-tag --format sgf --only ladder once.sgf").out, run("kifu-convert --to sgf a.sgf").out);
}

TEST_F(Tagging, FindsAndCountsMoves) {
  EXPECT_EQ(run("kifu-tag --format jsonl --only attachment,pass a.sgf").column("point"), (Strings{"pass", "qe"}));
  EXPECT_EQ(
      run("kifu-tag --stats --format csv --only approach a.sgf").out,
      "player,tag,label,count,share,applies,moves\n,approach,approach,1,0.2,1,5\nshiro,approach,approach,1,0.5,1,2\n");
  EXPECT_EQ(run("kifu-tag --stats -o stats.txt a.sgf").status, 0);
  EXPECT_THAT(read("stats.txt"),
              HasSubstr("kuro: 3 moves\n    named  share  applies\n        1  33.3%        1  diagonal attachment\n"));
}

TEST_F(Tagging, SuggestsLegalPointsNearestFirstAndLowOnesLast) {
  write("b.sgf", "(;SZ[9];B[ee];W[cb])");
  EXPECT_EQ(run("kifu-tag --suggest 2 --only attachment --format jsonl b.sgf").column("point"),
            (Strings{"cc", "ca", "bb", "db"}));
  EXPECT_THAT(run("kifu-tag --suggest last b.sgf").out,
              ::testing::AllOf(HasSubstr("b.sgf: black to play after move 2 at C8\n"),
                               HasSubstr("  a attachment: C7 C9 B8 D8\n"), HasSubstr("a[O]a")));
  write("ko.sgf", "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb])");
  const Strings points =
      run("kifu-tag --suggest 1 --only capture,ko-capture,attachment,throw-in --format jsonl ko.sgf").column("point");
  EXPECT_THAT(points, ::testing::AllOf(::testing::Not(::testing::Contains("bb")),
                                       ::testing::Not(::testing::Contains("aa")), ::testing::Contains("ac")));
  EXPECT_EQ(run("kifu-tag --suggest 3 b.sgf").status, 1);
}

TEST_F(Tagging, SkipsShogiAndStopsALineAtAnIllegalMove) {
  write("in/a.csa", "PI\n+\n");
  write("in/b.sgf", "(;B[aa](;W[aa];B[bb])(;W[cc]))");
  const Outcome outcome = run("kifu-tag --format jsonl in");
  EXPECT_EQ(outcome.column("point"), (Strings{"aa", "cc"}));
  EXPECT_THAT(outcome.err, ::testing::AllOf(HasSubstr("warning[occupied-point]"),
                                            HasSubstr("Tagged 1 game from 2 files; 1 skipped as shogi")));
  EXPECT_EQ(outcome.status, 0);
}

TEST_F(Tagging, AWrongCallIsStatusTwo) {
  for (const char* options :
       {"--only nope", "--lang fr", "--suggest R14", "--stats --format sgf", "--stats -d x", "--format markdown"}) {
    EXPECT_EQ(run(std::string{"kifu-tag a.sgf "} + options).status, 2) << options;
  }
}

TEST_F(Tagging, TheManualsPageOfShapesIsCurrent) {
  EXPECT_EQ(run("kifu-tag --list-tags --format jsonl").column("tag").size(), 69U);
  EXPECT_EQ(run("kifu-tag --list-tags --format markdown").out, read_file(project_path("docs/shapes.md")));
}

}  // namespace
}  // namespace kifu::testing
