#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class BookTool : public Sandbox {
 protected:
  BookTool() {
    write("g/a.csa",
          "N+Ann\nN-Bo\n$START_TIME:2001/02/03\nPI\n+\n+7776FU\n'** 100\n-3334FU\n'** 50\n+2726FU\n-8384FU\n'** "
          "30\n%TORYO\n");
    write("g/b.csa",
          "N+Bo\nN-Ann\n$START_TIME:2005/02/03\nPI\n+\n+2726FU\n-3334FU\n+7776FU\n-8384FU\n'** 51\n+2625FU\n%TORYO\n");
    write("g/c.csa", "N+Ann\nN-Cy\nPI\n+\n+7776FU\n'** 200\n-8384FU\n+2726FU\n%TORYO\n");
  }
};

TEST_F(BookTool, ShowsTheLinesOfAPositionOnce) {
  const std::string outline = run("kifu-book g --min-games 1").out;
  EXPECT_THAT(outline,
              ::testing::StartsWith(
                  "- 1. ▲７六歩(77)  2 games, black wins 50%, white 50%, 2001, mean evaluation 150 for black\n"));
  EXPECT_THAT(outline, AllOf(HasSubstr("4. △８四歩(83)  2 games, black wins 50%, white 50%, 2001-2005"),
                             HasSubstr("the same position as after ▲７六歩(77) △３四歩(33) ▲２六歩(27)\n")));
}

TEST_F(BookTool, WritesEachPointOfYaneuraOusFormat) {
  write("g/d.usi", "position startpos moves 2h3h 8b7b 3h2h 7b8b 7g7f 3c3d 8h2b+ 3a2b 6i7h 4a3b\n");
  write("g/e.usi", "position startpos moves 7g7f 3c3d 8h2b+ 3a2b 6i7h\n");
  // The header; positions in the order of their bytes, once, with the smallest number; Black's hand first; five fields,
  // with the mover's score and a depth of 32.
  EXPECT_EQ(run("kifu-book g --format db").out,
            "#YANEURAOU-DB2016 1.00\n"
            "sfen lnsgkg1nl/1r5s1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL b Bb 5\n6i7h none 0 32 2\n"
            "sfen lnsgkgsnl/1r5+B1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w B 4\n3a2b 6i7h 0 32 2\n"
            "sfen lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P4P1/PP1PPPP1P/1B5R1/LNSGKGSNL w - 4\n8c8d none -41 32 2\n"
            "sfen lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 3\n8h2b+ 3a2b 0 32 2\n"
            "sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2\n3c3d 8h2b+ -50 32 3\n"
            "sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1\n7g7f 3c3d 150 32 3\n");
  write("g/f.csa", "PI\n+\n+1716FU\n'** 9\n");
  EXPECT_THAT(run("kifu-book g --format db --min-games 1 --depth 1").out,
              HasSubstr(" b - 1\n7g7f none 150 32 3\n1g1f none 9 32 1\n"));
}

TEST_F(BookTool, KeepsAPlayersSidesApart) {
  const Outcome rows = run("kifu-book g --player ann --min-games 1 --depth 1 --format jsonl");
  EXPECT_EQ(rows.column("play"), (Strings{"7g7f", "2g2f"}));
  EXPECT_EQ(rows.column("side"), (Strings{"black", "white"}));
  EXPECT_EQ(rows.column("wins"), (Strings{"1", "0"}));
  EXPECT_EQ(rows.column("losses"), (Strings{"1", "1"}));
  EXPECT_THAT(run("kifu-book g --player ann --min-games 1 --depth 1").out,
              HasSubstr("\n\n1. ▲２六歩(27)  as white: 1 game, won 0%, lost 100%"));
  EXPECT_THAT(
      run("kifu-book g --player ann --min-games 1 --depth 2 --format db").out,
      AllOf(HasSubstr("\n7g7f "), HasSubstr("w - 2\n3c3d "), Not(HasSubstr("\n2g2f ")), Not(HasSubstr("\n8c8d "))));
}

TEST_F(BookTool, StartsAtAPosition) {
  EXPECT_EQ(run("kifu-book g --position '2g2f 3c3d 7g7f' --format jsonl").column("games"), Strings{"2"});
  write("go.sgf", "(;HA[2]AB[pd][dp];W[dd];B[fc])(;HA[2]AB[dd][pp];W[pd];B[qf])");
  EXPECT_EQ(run("kifu-book go.sgf --position 'go.sgf#1@0' --format jsonl").column("play"), (Strings{"dd", "cf"}));
  EXPECT_EQ(run("kifu-book go.sgf --corner --position C16 --format jsonl").status, 1);
  EXPECT_EQ(run("kifu-book go.sgf --corner --position D16 --format jsonl").column("color"), Strings{"white"});
}

TEST_F(BookTool, MakesTenukiAStepAndStartsAtHandicapStones) {
  write("go.sgf", "(;B[pd];W[qf];B[dp];W[nc])(;B[jj];W[dp];B[cn];W[jk];B[fq])(;HA[2]AB[pd][dp];W[qf])");
  const Outcome rows = run("kifu-book go.sgf --corner --format jsonl");
  EXPECT_EQ(rows.column("play"), (Strings{"pd", "nc", "qf"}));
  EXPECT_EQ(rows.column("games"), (Strings{"3", "3", "2"}));
  EXPECT_EQ(rows.column("times"), (Strings{"5", "3", "2"}));
  EXPECT_THAT(run("kifu-book go.sgf --corner --format sgf").out,
              AllOf(HasSubstr(";B[]C[played elsewhere"), HasSubstr(";W[qf]C[2 games]")));
}

TEST_F(BookTool, LeavesOutOfACornersTreeWhatOnlyTheRestOfTheBoardMadeLegal) {
  write("go.sgf", "(;SZ[9];B[id];W[hd];B[hc];W[ie];B[ib];W[ic])");
  EXPECT_EQ(run("kifu-book go.sgf --corner --min-games 1 --format jsonl").column("play").size(), 5U);
  EXPECT_EQ(run("kifu-book go.sgf --corner --min-games 1 --format sgf | kifu-lint -").status, 0);
}

TEST_F(BookTool, GoesOnBelowAPass) {
  write("go.sgf", "(;B[pd];W[];B[dp])(;B[pd];W[];B[dp])(;B[pd];W[dd])");
  EXPECT_EQ(run("kifu-book go.sgf --position Q16 --min-games 1").out,
            "- 1. W pass  2 games\n  2. B D4  2 games\n- 1. W D16  1 game\n");
}

TEST_F(BookTool, CountsEachGameOfATreeAsFindDoes) {
  write("go.sgf", "(;B[pd](;PB[a]PW[b]W[dd])(;PB[c]PW[d]W[dp];B[dd]))");
  EXPECT_EQ(run("kifu-book go.sgf --position Q16 --min-games 1 --depth 1 --format jsonl").column("play"),
            (Strings{"dd", "dp"}));
  EXPECT_EQ(run("kifu-find go.sgf --position Q16 --next --format jsonl").column("play"), (Strings{"dd", "dp"}));
  EXPECT_EQ(run("kifu-find go.sgf --position 'Q16 D4' --next --format jsonl").column("play"), Strings{"dd"});
}

TEST_F(BookTool, TakesNothingFromAnIllegalMoveOn) {
  write("bad.usi", "position startpos moves 7g7f 3c3e 2g2f\nposition startpos moves 7g7f 3c3e 2g2f\n");
  const Outcome outcome = run("kifu-book bad.usi --format jsonl");
  EXPECT_EQ(outcome.column("play"), Strings{"7g7f"});
  EXPECT_THAT(outcome.err, HasSubstr("illegal move or position in 2 games"));
  EXPECT_EQ(run("kifu-find bad.usi --position 7g7f --next --format jsonl").column("play"), Strings{"end"});
}

TEST_F(BookTool, SaysWhyItWouldBeEmpty) {
  for (const auto& [options, why] : {std::pair{"--min-games 4 -o b.db", "lower --min-games"},
                                     {"--since 2020 -o b.db", "the filters"},
                                     {"--position 1g1f -o b.db", "after --position"},
                                     {"-o b.sgf", "a game of go"}}) {
    const Outcome outcome = run(std::string{"kifu-book --quiet g "} + options);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(why));
  }
  EXPECT_EQ(run("ls -A").out, "g\n");
}

TEST_F(BookTool, ReplacesNoFileUnasked) {
  EXPECT_EQ(run("kifu-book g -o book.kifu").status, 0);
  EXPECT_EQ(run("kifu-book g -o book.kifu").status, 2);
  EXPECT_EQ(run("kifu-book g -o book.kifu --force").status, 0);
  const std::string game = read("g/a.csa");
  EXPECT_EQ(run("kifu-book g --format kifu -o g/a.csa --force").status, 2);
  EXPECT_EQ(run("kifu-book g/a.csa --min-games 1 --format kifu -o g/a.csa --force").status, 2);
  EXPECT_EQ(read("g/a.csa"), game);
  EXPECT_EQ(run("kifu-book g --corner -o b.db").status, 2);
}

TEST_F(BookTool, TheManualsCommandsMakeBooks) {
  const std::vector<Outcome> outcomes = run_manual("docs/book.md");
  ASSERT_EQ(outcomes.size(), 3U);
  EXPECT_THAT(read("joseki.sgf"), HasSubstr("B[gc]"));
  EXPECT_THAT(outcomes[1].out, HasSubstr("as black"));
  EXPECT_THAT(read("user_book1.db"), HasSubstr("\nsfen "));
}

}  // namespace
}  // namespace kifu::testing
