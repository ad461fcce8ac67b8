#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/read.hpp"

namespace kifu::testing {
namespace {

constexpr const char* opening = "V2.2\nN+A\nN-B\nPI\n+\n+7776FU\n-3334FU\n";
constexpr const char* rows =
    "P1 *  *  *  * -OU *  *  *  * \nP2 *  *  *  *  *  *  *  *  * \nP3 *  *  *  * +TO *  *  *  * \nP4 *  *  *  *  *  *  "
    "*  *  * \n"
    "P5 *  *  *  *  *  *  *  *  * \nP6 *  *  *  *  *  *  *  *  * \nP7 *  *  *  *  *  *  *  *  * \nP8 *  *  *  *  *  *  "
    "*  *  * \n"
    "P9 *  *  *  *  *  *  *  * +KY\n";

TEST(Csa, KeepsHeadersCommentsAndTimes) {
  const ReadGame game = read_one(
      "'CSA encoding=UTF-8\nV3.0\nN+甲, 初段\n$EVENT:a,b\n$TIME:900+0+5\nPI\n+\n+7776FU,T6.123,'** 30, x\n-3334FU  "
      ",T2\n'skip\n%TORYO,T1\n");
  EXPECT_EQ(game.properties, (Strings{"0:remark=CSA encoding=UTF-8", "0:先手=甲, 初段", "0:棋戦=a,b",
                                      "0:持ち時間=900+0+5", "1:comment=* 30, x", "2:remark=skip"}));
  EXPECT_EQ(game.times, (std::vector{6123, 2000, 1000}));
  EXPECT_EQ(game.result, "white resignation");
}

TEST(Csa, ReadsEachWayToGiveAPosition) {
  EXPECT_EQ(read_one(std::string{rows} + "P+00KI\nP-00AL\n+\n").summary.start,
            "4k4/9/4+P4/9/9/9/9/9/8L b G2r2b3g4s4n3l17p");
  EXPECT_EQ(read_one("P-51OU\nP+53TO00FU00FU\n-\n").summary.start, "4k4/9/4+P4/9/9/9/9/9/9 w 2P");
  EXPECT_EQ(read_one("PI82HI22KA\n-\n").summary.handicap, "二枚落ち");
  EXPECT_EQ(read_one("PI\nP+\nP-\n+\n").summary.handicap, "");
}

TEST(Csa, ReadsEachEnding) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"%TSUMI", "white checkmate"},
      {"%TIME_UP", "white time"},
      {"%ILLEGAL_MOVE", "white foul"},
      {"%-ILLEGAL_ACTION", "black foul"},
      {"%KACHI,'* win\n%KACHI", "black declaration"},
      {"%SENNICHITE", "draw repetition"},
      {"%MAX_MOVES", "draw move-limit"},
      {"%HIKIWAKE", "draw other"},
      {"%CHUDAN,T51", " suspended"},
      {"%NEW_WORD", " other"},
      {"%TORYO\n#RESIGN\n#LOSE", "white resignation"},
      {"#TIME_UP", "white time"},
      {"%KACHI\n'summary:illegal kachi:B win:A lose", "white declaration"},
      {"'summary:max_moves:A draw:B draw", "draw move-limit"}};
  for (const auto& [ending, result] : cases) {
    const ReadGame game = read_one(opening + ending + "\n", {.ignores_suspects = true});
    EXPECT_EQ(game.result, result) << ending;
    EXPECT_EQ(game.report, "");
  }
}

TEST(Csa, ToleratesProducersHabits) {
  const std::string clean = std::string{opening} + "%TORYO\n";
  const std::vector<std::pair<std::string, std::string>> habits{{"PI\n+\n", "PI\n"},
                                                                {"PI\n+\n", ""},
                                                                {"N+A", "N+:A"},
                                                                {"%TORYO", "#RESIGN"},
                                                                {"%TORYO", "GOTE_WIN_TORYO"},
                                                                {"%TORYO", "'summary:toryo:A lose:B win"},
                                                                {"%TORYO", "%TORYO\n$END_TIME:"},
                                                                {"%TORYO", "** 12 +2726FU\n%TORYO"}};
  for (const auto& [standard, habit] : habits) expect_tolerated(replaced(clean, standard, habit), clean);
  const std::string board = std::string{rows} + "+\n";
  expect_tolerated(replaced(board, "  ", " "), board);
  expect_tolerated(replaced(board, "* \n", "* .\n"), board);
}

TEST(Csa, NeverSkipsALineInSilence) {
  for (const char* line : {"+2726F5", "+2Y26FU", "+2726", "+0726FU", "Tx", "%TOR", "hello", "P+00FU"}) {
    EXPECT_EQ(found_in(opening + std::string{line}), "syntax") << line;
  }
  for (const std::string& text : Strings{"V2.2\nN+A\n", "PI82KA\n-\n", "P+55FU55KI\n+\n", "P+00TO\n+\n",
                                         replaced(rows, "P5", "'P5"), replaced(rows, "+TO", "")}) {
    EXPECT_EQ(found_in(text), "syntax") << text;
  }
}

TEST(Csa, SkipsMinishogi) {
  EXPECT_EQ(
      found_in(
          "V2.2\nP1-HI-KA-GI-KI-OU\nP2 *  *  *  * -FU\nP3 *  *  *  *  * \nP4+FU *  *  *  * \nP5+OU+KI+GI+KA+HI\n+\n"),
      "unsupported-game");
}

TEST(Csa, SplitsJoinedGamesThatLackABoard) {
  EXPECT_EQ(read_all(repeated("N+A\n+7776FU\n%TORYO\n", 2)).size(), 2U);
  EXPECT_EQ(read_all(repeated("N+A\nP-51OU\n+\n", 2)).size(), 2U);
  for (const ReadGame& game : read_all(repeated(std::string{opening} + "%TORYO\n$EVENT:x\n", 2)))
    EXPECT_EQ(game.event, "x");
}

TEST(Csa, SplitsGamesWithOrWithoutASlash) {
  const std::vector<ReadGame> games =
      read_all(std::string{opening} + "oops\n/\nN+C\nPI\n+\n+2726FU\n$END_TIME:\n$EVENT:x\nN+D\nPI\n+\n" + opening +
               "+7775FU\n/\n'end\n");
  ASSERT_EQ(games.size(), 4U);
  EXPECT_EQ(games[0].found(), Strings{"syntax"});
  EXPECT_EQ(games[1].black + games[1].event + games[2].black + games[2].event, "CDx");
  EXPECT_EQ(games[3].places.at(0), (Location{26, 1}));
}

}  // namespace
}  // namespace kifu::testing
