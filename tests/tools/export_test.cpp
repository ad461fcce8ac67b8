#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Export : public Sandbox {
 protected:
  std::string hex_of(const std::string& arguments) const {
    std::string hex;
    for (const char byte : run("kifu-convert " + arguments).out)
      hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return hex;
  }
  Strings evaluations_in(const std::string& name, std::string_view text) const {
    write(name, text);
    return run("kifu-info --moves --format jsonl " + name).column("evaluation");
  }
};

TEST_F(Export, GoMovesGetTheirSecondsFromTheClock) {
  write("a.sgf", "(;SZ[9]TM[60];B[ee]BL[57];W[cc]WL[49.5])");
  EXPECT_EQ(run("kifu-info --moves --format jsonl a.sgf").column("seconds"), (Strings{"3", "10.5"}));
}

TEST_F(Export, PacksTheEvenStartWithItsMoveScoreAndResult) {
  write("a.csa", "PI\n+\n+7776FU\n'** 99999 -3334FU\n%TORYO\n");
  EXPECT_EQ(hex_of("--to hcpe a.csa"), "58a449210cd757217e8e4d212caf427814c2ab109e4d212cd75f213e8e49210cff7f3b1e0100");
  EXPECT_EQ(hex_of("--to psv a.csa"),
            "58a451220ceb67227e9653221caf447824c22b119e53221ceb6f223e9651220cff7f3b1e01000100");
}

TEST_F(Export, PutsAHandicapInTheBoxAndScoresForTheMover) {
  write("a.kifu", "手合割：十枚落ち\n1 ４二玉(51)\n**評価値=2\n2 投了\n");
  EXPECT_THAT(hex_of("--to hcpe a.kifu"),
              ::testing::StartsWith("59240a61a0103f0785b050088f42a0101e0a61a1101f078530a4b4566bbd3f5efeff"));
}

TEST_F(Export, PacksAPositionAlikeHoweverItWasReached) {
  run("kifu-convert --to psv -o all.psv \"$SAMPLES\"/games/even.kifu");
  const std::string all = read("all.psv");
  const Strings positions = run("kifu-info --moves --format jsonl \"$SAMPLES\"/games/even.kifu").column("position");
  const Strings plays = run("kifu-info --moves --format jsonl \"$SAMPLES\"/games/even.kifu").column("play");
  ASSERT_EQ(all.size(), positions.size() * 40);
  write("last.usi", fmt::format("position sfen {} 1 moves {}\n", positions.back(), plays.back()));
  const std::string last = run("(kifu-convert --to csa last.usi; echo %TORYO) | kifu-convert --to psv -").out;
  EXPECT_EQ(last.substr(0, 36), all.substr(all.size() - 40, 36));
}

TEST_F(Export, LeavesOutAndCountsWhatCannotBeTrainedOn) {
  write("in/a.csa",
        "PI\n+\n+7776FU\n%TORYO\n/\nPI\n+\n+7776FU\n'*other\n%TORYO\n/\nPI\n+\n+7776FU\n/\nPI\n+\n+7775FU\n%TORYO\n");
  write("in/b.sgf", good_sgf);
  const Outcome outcome = run("kifu-convert --to hcpe --unique in");
  EXPECT_EQ(std::pair(outcome.status, outcome.out.size()), std::pair(0, std::size_t{38}));
  EXPECT_THAT(outcome.err, HasSubstr("1 left out as invalid; 1 left out for lack of a result; 1 left out as unfit for "
                                     "this format; 1 left out as repeated"));
}

TEST_F(Export, ChoosesTheMovesToTrainOn) {
  write("a.csa",
        "PI\n+\n+7776FU\n-3334FU\n'** 0\n+2726FU\n'** 40\n%TORYO\n/\nPI\n+\n+7776FU\n-8384FU\n+2726FU\n%TORYO\n");
  const auto records_with = [this](const std::string& options) {
    return run("kifu-convert --to psv a.csa " + options).out.size() / 40;
  };
  EXPECT_THAT(run("kifu-convert -o a.hcpe a.csa").err, HasSubstr("6 positions, of which 4 have no evaluation"));
  EXPECT_EQ(records_with("--with-evaluation"), 2U);
  EXPECT_EQ(records_with("--skip-moves 2"), 2U);
  EXPECT_EQ(records_with("--unique-positions"), 4U);
  EXPECT_EQ(records_with("--unique-positions --with-evaluation --skip-moves 2"), 1U);
  for (const std::string option : {"--with-evaluation", "--skip-moves 1", "--unique-positions", "--monochrome"})
    EXPECT_EQ(run("kifu-convert --to kif a.csa " + option).status, 2);
}

TEST_F(Export, NeverReplacesARecord) {
  write("a.csa", "PI\n+\n+7776FU\n%TORYO\n");
  for (const std::string target : {"hcpe", "svg"})
    EXPECT_EQ(run("kifu-convert --force -o a.csa a.csa --to " + target).status, 2);
  EXPECT_EQ(read("a.csa"), "PI\n+\n+7776FU\n%TORYO\n");
}

TEST_F(Export, GivesEachEvaluationToTheMoveThatItIsFor) {
  EXPECT_EQ(
      evaluations_in("a.kifu",
                     "1 ７六歩(77)\n**対局 深さ 2 評価値 -5 読み筋\n**解析 候補1 評価値 7\n**解析 候補2 評価値 1\n"
                     "2 ３四歩(33)\n*#評価値=+9\n3 ２六歩(27)\n**詰み=後手勝ち:3手\n4 ８四歩(83)\n* 12 moves\n"),
      (Strings{"-5", "7", "-30000", "null"}));
  EXPECT_EQ(evaluations_in("a.sgf", "(;SBKV[45.5];B[aa]LZ[0.7 60,5 1k\n];W[bb]LZ[0.7 30.1 9];B[cc])"),
            (Strings{"45.5", "60.5", "69.9"}));
}

TEST_F(Export, ListsTheLegalMovesOfTheMainLine) {
  write("a.sgf", "(;SZ[2]RE[B+R];B[aa](;W[];B[aa])(;W[bb]))");
  EXPECT_EQ(run("kifu-info --moves --format csv a.sgf").out,
            "path,index,move,color,play,position,seconds,evaluation,winner\n"
            "a.sgf,1,1,black,aa,../..,,,black\na.sgf,1,2,white,pass,X./..,,,black\n");
}

TEST_F(Export, DrawsAFigureWithNotesAndMarks) {
  write("ko.sgf",
        "(;SZ[9];B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[cb]TR[ba]LB[ee:<&];W[bb];B[];W[gg];B[cb];W[bb]C[illegal])");
  const std::string figure = run("kifu-convert --to svg --figure 7-11 ko.sgf").out;
  for (const char* part : {">9 pass, 11 at 7<", ">10</text>", "xmlns="}) EXPECT_THAT(figure, HasSubstr(part));
  for (const char* part : {">&lt;&amp;<", "sign on-black"}) {
    EXPECT_THAT(run("kifu-convert --to svg --figure 5-7 ko.sgf").out, HasSubstr(part));
    EXPECT_THAT(figure, Not(HasSubstr(part)));
  }
  EXPECT_THAT(run("kifu-convert --to svg --move 8 ko.sgf").out, Not(HasSubstr("\"sign")));
  EXPECT_EQ(run("kifu-convert --to svg --move 12 ko.sgf").status, 1);
}

TEST_F(Export, CropsAProblemToItsCorner) {
  write("a.sgf", "(;AB[bb]AW[cb];B[ca])");
  const std::string svg = run("kifu-convert --to svg --move 0 a.sgf").out;
  EXPECT_THAT(svg, HasSubstr(">D</text>"));
  EXPECT_THAT(svg, Not(HasSubstr(">E</text>")));
}

TEST_F(Export, DrawsShogiWithHandsAndSkipsShortGames) {
  write("in/long.usi", "position startpos moves 7g7f 3c3d 8h2b+\n");
  write("in/short.usi", "position startpos moves 7g7f\n");
  const Outcome outcome = run("kifu-convert --to svg --move 3 -d out in && ls out");
  EXPECT_EQ(outcome.out, "long.svg\n");
  EXPECT_THAT(outcome.err, HasSubstr("1 left out as too short"));
  EXPECT_THAT(read("out/long.svg"), HasSubstr("▲ black: 角"));
  EXPECT_THAT(read("out/long.svg"), HasSubstr("after move 3, ▲２二角成(88)"));
}

TEST_F(Export, WorksAsTheManualSays) {
  EXPECT_FALSE(run_manual("docs/export.md").empty());
  EXPECT_THAT(read("out/figure.svg"), HasSubstr("<svg"));
}

}  // namespace
}  // namespace kifu::testing
