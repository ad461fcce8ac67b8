#include <gtest/gtest.h>

#include "record/limits.hpp"
#include "support/files.hpp"
#include "support/read.hpp"

namespace kifu::testing {
namespace {

TEST(Sgf, KeepsTheTreeAndEveryProperty) {
  const ReadGame game = read_one("(;SZ[5] XY [1] [2]\n;B[aa]C[a \\] (;b)](;W[bb])(;W[]ZZZ[]))");
  EXPECT_EQ(game.tree, (Strings{"0:Baa", "1:Wbb", "1:W"}));
  EXPECT_EQ(game.properties, (Strings{"0:SZ=5", "0:XY=1", "0:XY=2", "1:C=a \\] (;b)", "3:ZZZ="}));
}

TEST(Sgf, ReadsSetupAndRectangles) {
  const ReadGame game = read_one("(;AB[aa:bb]SZ[4:3];AW[db];B[cc];AE[aa]AW[bb])");
  EXPECT_EQ(game.summary.start, "XX../XX.O/....");
  EXPECT_EQ(game.summary.final, ".X../XO.O/..X.");
  EXPECT_EQ(game.summary.size, "4x3");
}

TEST(Sgf, UnescapesNames) {
  EXPECT_EQ(read_one("(;PB[\n a\\\r\nb\\:\tc\\]\\\\ ])").black, "ab: c]\\");
  EXPECT_EQ(read_one("(;PB[\\u003cx\\u003e]PW[AI\u3164\u200B])").black, "<x>");
}

TEST(Sgf, ToleratesDialectsOfStructure) {
  const char* clean = "(;SZ[9]PB[A];B[aa];W[bb];B[])";
  for (const char* dialect : {"From: someone (not a game) (;_;)\n(;SZ[9]PB[A];B[aa];W[bb];B[])\nBye :)",
                              "CA[UTF-8](;SZ[9]PB[A];B[aa];W[bb];B[]))", "(SZ[9]PB[A];B[aa](W[bb];B[]))",
                              "(;FF[4]SiZe[9]PlayerBlack[A];Black[aa];White[bb];B[tt])", "(;SZ[9]PB[A];B[aa]W[bb];B[])",
                              "(;SZ[9]PB[A];B[ aa ];W[bb];B[pass])", "(;SZ[9]PB[A];B[aa]()(;W[bb];B[]))",
                              "(;SZ[ 9 ]PB[A];B[aa];W[bb];B[])", "(;SZ[9x9]PB[A];B[aa];W[bb];B[])",
                              "(;;SZ[9]PB[A];B[aa];W[bb];B[])", "(;SZ[9]PB[A];B[aa]C[A [3d]: hi :)];W[bb];B[])"}) {
    expect_tolerated(dialect, clean);
  }
  expect_tolerated("(;AB[aa]AB[bb]W[cc])", "(;AB[aa][bb];W[cc])");
  expect_tolerated("(;AB[cc:aa])", "(;AB[aa:cc])");
}

TEST(Sgf, ReadsLiveRelays) {
  expect_tolerated("(TE[Cup]RD[2021-01-20]KO[6.5]HD[0]RE[226수 백불계승];B[pd])\n//AI\n1,50.0%,aa",
                   "(;EV[Cup]DT[2021-01-20]KM[6.5]RE[W+R];B[pd])");
}

TEST(Sgf, ReadsFoxKomiAndMargins) {
  const auto fox = [](const std::string& more) { return read_one("(;TC[3]TT[30]" + more + ";B[pd])"); };
  EXPECT_EQ(fox("KM[375]").komi, 7.5);
  EXPECT_EQ(fox("KM[650]").komi, 6.5);
  EXPECT_EQ(fox("KM[50]").komi, 0.5);
  EXPECT_EQ(fox("KM[0]HA[0]").komi, std::nullopt);
  EXPECT_EQ(fox("KM[0]HA[1]").komi, 0);
  EXPECT_EQ(fox("RU[Chinese]RE[B+0.75]").result, "black score 1.5");
  EXPECT_EQ(fox("RU[Japanese]RE[B+0.50]").result, "black score 0.5");
  EXPECT_EQ(read_one("(;KM[375.00])").komi, 7.5);
  EXPECT_EQ(read_one("(;KM[50])").komi, 50);
}

TEST(Sgf, PlacesFoxsImpliedHandicap) {
  expect_tolerated("(;AP[foxwq]HA[3];W[pp])", "(;HA[3]AB[pd][dp][dd];W[pp])");
  expect_tolerated("(;AP[foxwq]DT[2016]HA[6];W[dj])", "(;DT[2016]HA[6]AB[pd][dp][dd][pp][jd][jp];W[dj])");
  EXPECT_FALSE(contains(read_one("(;HA[3];W[pp])").summary.start, "X"));
  EXPECT_FALSE(contains(read_one("(;AP[foxwq]HA[2];B[pd];B[dp];W[pp])").summary.start, "X"));
}

TEST(Sgf, ReadsKomiInWords) {
  const std::vector<std::pair<std::string, double>> cases{{"6,5", 6.5},        {"5。5", 5.5},     {"黒6目半", 6.5},
                                                          {"黑贴五目半", 5.5}, {"3又3/4子", 7.5}, {"2.75", 5.5},
                                                          {"-3.50", -3.5},     {"6집반", 6.5}};
  for (const auto& [text, komi] : cases) EXPECT_EQ(read_one("(;KM[" + text + "])").komi, komi) << text;
}

TEST(Sgf, ReadsResultsInFourLanguages) {
  const std::vector<std::pair<std::string, std::string>> cases{{"B+Resign", "black resignation"},
                                                               {"w+.5", "white score 0.5"},
                                                               {"B+Time Over", "black time"},
                                                               {"W+Illegal", "white foul"},
                                                               {"B+", "black "},
                                                               {"W", "white "},
                                                               {"Jigo", "draw score"},
                                                               {"Void", " void"},
                                                               {"Unfinished", " suspended"},
                                                               {"?", " "},
                                                               {"B resigned", "white resignation"},
                                                               {"Black resigns. W 133.5 B 81.0", "white resignation"},
                                                               {"White loses on time", "black time"},
                                                               {"Black wins by resignation", "black resignation"},
                                                               {"共128手 白中盘胜", "white resignation"},
                                                               {"黑棋超时胜!", "black time"},
                                                               {"共229手白胜6目半", "white score 6.5"},
                                                               {"黑胜半目", "black score 0.5"},
                                                               {"白胜六子半", "white score 13"},
                                                               {"黑胜1又3/4子", "black score 3.5"},
                                                               {"黑胜二十一目", "black score 21"},
                                                               {"白负", "black "},
                                                               {"和棋", "draw "},
                                                               {"257手完, 黒中押し勝ち", "black resignation"},
                                                               {"黒2目半勝ち", "black score 2.5"},
                                                               {"打ち掛け", " suspended"},
                                                               {"백3.5집승", "white score 3.5"},
                                                               {"흑 시간승", "black time"},
                                                               {"흑반집승", "black score 0.5"},
                                                               {"白先黑死", " "},
                                                               {"黑超时，白胜", "white time"},
                                                               {"黒の反則により白勝ち", "white foul"},
                                                               {"B 81.0 W 133.5, White wins", "white "},
                                                               {"黒先番中押し勝ち", "black resignation"}};
  for (const auto& [text, result] : cases) {
    const ReadGame game = read_one("(;RE[" + text + "])");
    EXPECT_EQ(game.result, result) << text;
    EXPECT_EQ(game.report, "");
  }
}

TEST(Sgf, WarnsOfHeadersThatMakeNoSense) {
  for (const char* text :
       {"(;RE[WB+R])", "(;KM[lots])", "(;KM[99999])", "(;DT[2023-02-30])", "(;SZ[53];B[aa];W[aa])", "(;SZ[0])"}) {
    EXPECT_EQ(found_in(text), "bad-header") << text;
  }
  EXPECT_EQ(found_in("(;RE[]KM[]DT[]SZ[];B[ss])"), "");
}

TEST(Sgf, RefusesWhatItCannotBeSureOf) {
  for (const char* text :
       {"(;B[aa]", "(;B[aa];W[b", "(;B[aa];W", "(;B[Q16])", "(;B[aa][bb])", "(;AB[a])", "(;B[aa] oops ;W[bb])",
        "(;B[aa]);W[bb])", ";W[bb](;B[aa])", "(;B[aa](;W[bb]);W[cc])", "(;SZ[9];B[aa];SZ[13])", "(",
        "(;B[aa])\nV2.2\nPI\n+\n", "for (;;) {}", "<html>(;_;)</html>", "", " \n"}) {
    EXPECT_EQ(found_in(text), "syntax") << text;
  }
}

TEST(Sgf, SkipsOtherGames) {
  EXPECT_EQ(found_in("(;GM[11]SZ[11];B[a1];W[swap-pieces])"), "unsupported-game");
  EXPECT_EQ(found_in("(;GM[1];B[aa])"), "");
}

TEST(Sgf, PicksUpAtTheGameAfterABrokenOne) {
  for (const std::string broken :
       {"(;GM[1];B[aa];W", "(;GM[1];B[aa](;W[b", "(;GM[1];B[aa]C[cut in a comm", "(;GM[1];B[aa]?)"}) {
    const std::vector<ReadGame> games = read_all("(;B[aa])\n" + broken + "(;CA[UTF-8]SZ[9]PB[Next];B[cc])");
    ASSERT_EQ(games.size(), 3U) << broken;
    EXPECT_EQ(games[1].found(), Strings{"syntax"});
    EXPECT_EQ(games[2].line, Strings{"Bcc"});
    EXPECT_EQ(games[2].report, "");
  }
}

TEST(Sgf, StrictModeChecksEachProperty) {
  for (const char* text : {"(;TM[3h])", "(;DT[2002-1-5])", "(;RE[Jigo])", "(;AP[x])", "(;C[a]C[b])", "(;C[a][b])",
                           "(;;FF[4])", "(;BM[1])", "(;B[aa]BM[3])", "(;B[aa]BM[1]TE[1])", "(;PB[a];PW[b])",
                           "(;TR[aa]SQ[aa])", "(;AB[aa:aa])", "(;SZ[9]TR[ss])", "(;LB[aa])", "(;PB[é])"}) {
    EXPECT_EQ(read_one(text, {.is_strict = true}).found(), Strings{"nonstandard"}) << text;
    EXPECT_EQ(found_in(text), "") << text;
  }
  const char* fine =
      "(;FF[4]AP[a:1]DT[1996-12-27,28,1997-01-03]TM[60.5]PRIVATE[x];B[aa]TE[2]LB[aa:x]TR[aa]AR[aa:bb]VW[](;PL[W])(;FG["
      "1:a]))";
  EXPECT_EQ(read_one(fine, {.is_strict = true}).report, "");
}

TEST(Sgf, DeepTreesNeedNoStack) {
  const ReadGame game = read_one("(;SZ[5]" + repeated("(;B[](;W[]", 50'000) + repeated(")", 100'001));
  EXPECT_EQ(game.report, "");
  EXPECT_EQ(game.summary.moves, 100'000);
}

TEST(Sgf, StopsAtItsLimits) {
  EXPECT_EQ(found_in(repeated("(;", limits::nesting + 1)), "limit");
  EXPECT_EQ(found_in(repeated("(;", limits::nesting) + repeated(")", limits::nesting)), "");
  EXPECT_EQ(found_in("(;SZ[52]" + repeated(";AB[aa:ZZ]", 6000) + ")"), "limit");
  const ReadGame many = read_one("(;SZ[2];B[aa]" + repeated("(;W[aa])", limits::findings + 50) + ")");
  EXPECT_EQ(many.findings.size(), limits::findings + 1);
  EXPECT_EQ(many.found().back(), "limit");
}

TEST(Sgf, AQuarterShowsThatAMarginIsInStones) {
  EXPECT_EQ(read_one("(;KM[3.75]RE[B+0.75])").result, "black score 1.5");
}

}  // namespace
}  // namespace kifu::testing
