#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/read.hpp"

namespace kifu::testing {
namespace {

constexpr const char* four_in_ngf =
    "Cup\n19\nshiro 1D\nkuro 1D\nplace\n0\n0\n6\n20200101\n5\nWhite wins by resign!\n4\n"
    "PMABBQEEQ\nPMACWEQQE\nPMADBQQQQ\nPMAEWEEEE\n";
constexpr const char* four_in_ugf =
    "[Header]\nDate=2020/01/01,20:00:00,2020/01/01,21:00:00\nSize=19\nWinner=W,C\nMoves=4\n[Data]\n"
    "PD,B1,1,0\nDP,W1,2,0\nPP,B1,3,0\nDD,W1,4,0\n";
constexpr const char* four_in_gib =
    "\\HS\n\\[GAMEINFOMAIN=GRLT:4,TCNT:4\\]\n\\HE\n\\GS\nINI 0 1 0 &4\n"
    "STO 0 2 1 15 3\nSTO 0 3 2 3 15\nSTO 0 4 1 15 15\nSTO 0 5 2 3 3\n\\GE\n";

TEST(Slips, MoveNumbersShowLostMoves) {
  for (const char* whole : {four_in_ngf, four_in_ugf, four_in_gib}) EXPECT_EQ(found_in(whole), "") << whole;
  for (const std::string& game :
       {replaced(four_in_ngf, "PMAE", "PMAG"), replaced(four_in_ngf, "PMABBQEEQ\nPMACWEQQE\n", ""),
        replaced(four_in_ugf, "PD,B1,1,0\nDP,W1,2,0\n", ""),
        replaced(replaced(four_in_gib, "TCNT:4", ""), "INI 0 1 0 &4\nSTO 0 2 1 15 3\nSTO 0 3 2 3 15\n", "")})
    EXPECT_TRUE(read_one(game).has("move-number")) << game;
  EXPECT_FALSE(read_one("[Header]\nHdcp=2,0.5\n[Data]\nPD,B1,0,0\nDP,B1,0,0\nDD,W1,3,0\n").has("move-number"));
}

TEST(Slips, AHeaderMayMiscountByTwo) {
  for (const auto& [game, before] :
       {std::pair<const char*, std::string>{four_in_ngf, "!\n"}, {four_in_ugf, "Moves="}, {four_in_gib, "TCNT:"}}) {
    EXPECT_EQ(found_in(replaced(game, before + "4", before + "2")), "") << game;
    EXPECT_EQ(found_in(replaced(game, before + "4", before + "1")), "result-mismatch") << game;
  }
}

TEST(Slips, AnEndHoursBeforeTheStartIsABadHeader) {
  for (const auto& [end, wanted] : {std::pair<std::string, std::string>{"15:10:00", "bad-header"},
                                    {"9:00", "bad-header"},
                                    {"15時10分", "bad-header"},
                                    {"19:30:00", ""},
                                    {"00:00:00", ""},
                                    {"9:00 PM", ""},
                                    {"21:00:00", ""}}) {
    EXPECT_EQ(found_in("開始日時：2020/01/01 20:00:00\n終了日時：2020/01/01 " + end + "\n1 ７六歩(77)\n"), wanted)
        << end;
    EXPECT_EQ(found_in(replaced(four_in_ugf, "21:00:00", end)), wanted) << end;
  }
}

TEST(Slips, TwoNulBytesAreAPass) {
  expect_tolerated("(;FF[4]GM[1]SZ[9];B[ee];W[" + std::string(2, '\0') + "];B[cc])",
                   "(;FF[4]GM[1]SZ[9];B[ee];W[];B[cc])");
}

TEST(Slips, ATimeMayEndInAPoint) {
  EXPECT_EQ(read_one("V3.0\nPI\n+\n+7776FU,T2.\n").times, std::vector{2000});
  EXPECT_EQ(read_one("1 ７六歩(77) ( 0:02./00:00:02.)\n").times, std::vector{2000});
}

TEST(Slips, UsiMayStartAtItsMoves) {
  for (const char* text : {"moves 7g7f 3c3d\n", "position moves 7g7f 3c3d", "position startpos\nmoves 7g7f 3c3d\n"})
    EXPECT_EQ(read_one(text).line, (Strings{"7g7f", "3c3d"})) << text;
  EXPECT_EQ(read_one("sfen 4k4/9/9/9/9/9/9/9/4K4 b G 1\nmoves G*5b\n").line, Strings{"G*5b"});
  EXPECT_EQ(read_all("moves 7g7f\nmoves 2g2f\n").size(), 2U);
}

TEST(Slips, AVariationLeavesTheLineWhereItCanBePlayed) {
  const std::string main = "▲７六歩 △３四歩 ▲２六歩 △８四歩\n変化：2手\n△５四歩 ▲５六歩 △５五歩\n";
  const auto parent_of_last = [](const std::string& text) {
    const ReadGame game = read_one(text);
    EXPECT_EQ(game.report, "") << text;
    return game.tree.back().substr(0, game.tree.back().find(':'));
  };
  EXPECT_EQ(parent_of_last(main + "変化：4手\n△８八角成\n"), "3");
  EXPECT_EQ(parent_of_last(main + "変化：4手\n△１四歩\n"), "6");
  EXPECT_EQ(parent_of_last(main + "変化：4手\n△８八角成\n変化：3手\n▲２二角成\n"), "2");
  EXPECT_EQ(parent_of_last(replaced(main, " ▲５六歩 △５五歩", "") + "変化：4手\n△８八角成\n"), "3");
  EXPECT_EQ(
      parent_of_last("手合割：香落ち\n1 ３四歩(33)\n2 ７六歩(77)\n3 ８四歩(83)\n変化：2手\n2 ２六歩(27)\n3 ５四歩(53)\n"
                     "4 ２五歩(26)\n変化：4手\n4 ５六歩(57)\n"),
      "5");
  EXPECT_EQ(
      parent_of_last("手合割：香落ち\n1 ３四歩(33)\n2 ７六歩(77)\n3 ８四歩(83)\n変化：1手\n1 ５四歩(53)\n2 ２六歩(27)\n"
                     "3 ５五歩(54)\n変化：3手\n3 ８八角成(22)\n"),
      "2");
  EXPECT_TRUE(read_one(main + "変化：4手\n△１五歩\n").has("illegal-move"));
}

TEST(Slips, Iso2022JpIsDecoded) {
  // The pairs of these characters hold brackets, a backslash and parentheses.
  const std::string name = "維逢移姶";
  const std::string game = encoded("(;GM[1]CA[ISO-2022-JP]SZ[9]PB[" + name + "]PW[b];B[ee])\n", "ISO-2022-JP");
  const std::vector<ReadGame> games = read_all(game + game);
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[1].black + games[1].white + games[1].encoding + games[1].report, name + "bISO-2022-JP");
  EXPECT_EQ(read_one(encoded("先手：甲野\n手合割：平手\n1 ７六歩(77)\n", "ISO-2022-JP")).black, "甲野");
}

}  // namespace
}  // namespace kifu::testing
