#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

#include "support/read.hpp"
#include "support/write.hpp"

namespace kifu::testing {
namespace {

constexpr const char* ruler = "手数----指手---------消費時間--\n";

TEST(SgfSlips, WithOneMeaningAreRead) {
  const std::string clean = "(;GM[1]SZ[9]PB[a];B[ee];W[];B[cc])";
  expect_tolerated(";GM[1]SZ[9]PB[a];B[ee];W[];B[cc])", clean);
  expect_tolerated("(;GM[1]SZ[9]PB[a];B[ee];W[``];B[cc])", clean);
  expect_tolerated(R"((\n;GM[1]\r\nSZ[9]\nPB[a]\n;B[ee];W[]\t;B[cc]))", clean);
  expect_tolerated("(;GM[1]SZ[9]PB[a];B[ee];W[];B[cc]AB[cc])", clean);
  EXPECT_EQ(found_in("(;SZ[9];B[ee]AW[ee])"), "occupied-point@1");
}

TEST(SgfSlips, APropertyWithNoValueIsAWarningUnlessItIsAMove) {
  EXPECT_EQ(found_in("(;GM[1]PB PW[b];B[pd]C;W[dd])"), "bad-header bad-header");
  EXPECT_EQ(found_in("(;GM[1];B;W[dd])"), "syntax");
}

TEST(SgfSlips, ASpareParenthesisCannotHideMoves) {
  for (const char* tail : {";B [pp])", ";b[pp])", ";B[])", ";Black[pp])"})
    EXPECT_EQ(found_in(std::string{"(;GM[1];B[pd];W[dp])"} + tail), "syntax") << tail;
  EXPECT_EQ(read_all("(;GM[1];B[pd](;W[dp]))(;W[dd]))").back().found(), Strings{"syntax"});
  EXPECT_EQ(found_in("(;GM[1];B[pd]))"), "");
}

TEST(Headers, ThatCannotBeTrueAreSaid) {
  for (const char* header : {"DT[2999-01-05]RE[B+R]", "BR[99p]", "WR[77k]", "SZ[9]KM[100.5]",
                             "RU[Chinese]KM[7.5]RE[B+400.5]", "RE[W+2000]", "RE[B+banana]"})
    EXPECT_EQ(found_in(fmt::format("(;{};B[cc])", header)), "bad-header") << header;
  for (const char* header : {"DT[17th century]", "BR[3002]WR[10段]", "SZ[3]KM[6.5]", "RU[Chinese]KM[7.5]RE[W+368.5]",
                             "RE[Not played]", "RE[B+Res]"})
    EXPECT_EQ(found_in(fmt::format("(;{};B[cc])", header)), "") << header;
  EXPECT_EQ(found_in("開始日時：2024/03/09\n終了日時：2024/03/08\n▲７六歩"), "bad-header");
  EXPECT_EQ(found_in("勝者：△\n▲７六歩\nまで1手で先手の勝ち\n"), "result-mismatch@1");
  EXPECT_EQ(found_in("手数：9\n▲７六歩"), "result-mismatch@1");
}

TEST(Headers, InDialectsAreUnderstood) {
  EXPECT_EQ(read_one("(;DT[99-10-28])").date, "1999-10-28");
  EXPECT_EQ(read_one("(;DT[10/28/99])").date, "1999-10-28");
  EXPECT_EQ(read_one("(;AP[foxwq]RE[B+0.0])").result, "black other");
  EXPECT_EQ(read_one("先手：青野 女流初段\n▲７六歩").black_rank, "女流初段");
  EXPECT_EQ(read_one("先手：青野(12級)\n▲７六歩").black_rank, "12級");
  EXPECT_EQ(read_one("先手：石段\n▲７六歩").black_rank, "");
  EXPECT_EQ(read_one("手合割：角得\n△３四歩").summary.start,
            "lnsgkgsnl/1r7/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w B");
  EXPECT_EQ(read_one("手合割：歩三兵\n△４二玉").summary.start, "4k4/9/9/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w 3p");
}

TEST(GoServers, SayWhenMovesAreLost) {
  EXPECT_EQ(found_in("\\HS\n\\HE\n\\GS\nINI 0 1 0\nSTO 0 2 1 15 3\nSTO 0 5 2 3 3\n\\GE"), "move-number@2");
  EXPECT_EQ(found_in("\\HS\n\\[GAMETOTALNUM=40\\]\n\\[GAMEINFOMAIN=GRLT:3\\]\n\\HE\n\\GS\nSTO 0 2 1 15 3\n\\GE"),
            "result-mismatch");
  EXPECT_EQ(found_in("[Header]\n[Data]\nQP,B1,1,0\nDD,W1,4,0\n"), "move-number@2");
  EXPECT_EQ(found_in("[Header]\n[Data]\nQP,B1,1,0DD,W1,2,0\n"), "syntax");
}

TEST(RecordedFouls, IncludeADoubleMoveAndATakenKing) {
  EXPECT_EQ(found_in("(;RE[W+F];B[pd];W[dp];B[pp];B[dd])"), "recorded-foul@4");
  const std::string moves = "position startpos moves 7g7f 3c3d 8h3c+ 8c8d 3c5a";
  EXPECT_EQ(found_in(moves + " rep_lose"), "recorded-foul@4");
  EXPECT_EQ(found_in(moves), "king-in-check@4");
}

TEST(Passes, AreMovesInEveryShogiFormat) {
  const std::string usi = "position startpos moves 7g7f pass 2g2f 3c3d\n";
  for (const char* format : {"kifu", "ki2u", "csa", "jkf", "usi"}) {
    const std::string text = written(usi, format);
    EXPECT_EQ(read_one(text).line, (Strings{"7g7f", "pass", "2g2f", "3c3d"})) << text;
    EXPECT_EQ(found_in(text), "pass@2") << text;
    EXPECT_EQ(read_one(text).summary.hash, read_one(usi).summary.hash);
  }
  EXPECT_EQ(found_in("position startpos moves 7g7f 3c3d 8h3c+ pass"), "king-in-check@4");
  EXPECT_EQ(found_in("PI\n+\n-PASS\n"), "turn-order@1");
  EXPECT_EQ(found_in("▲７六歩 △パス ▲同歩"), "syntax");
}

TEST(KifVariations, FollowTheBranchMarksAndMayNotClaimAFalseMate) {
  const std::string main =
      std::string{ruler} + "1 ７六歩(77)\n2 ３四歩(33)+\n3 ２六歩(27)+\n変化：2手\n2 ８四歩(83)\n3 ６六歩(67)\n";
  EXPECT_EQ(read_one(main + "変化：3手\n3 ２二角(88)\n").tree.back(), "2:8h2b");
  EXPECT_EQ(found_in(main + "4 詰み\n"), "result-mismatch@3");
}

TEST(KifHeaders, DoNotHideMoves) {
  for (const char* line :
       {"▲２六ふ 注：定跡", "再開後：▲２六歩 △８四歩", "再開後：▲２六歩\n△８四歩", R"({"header":{},"moves":[{}]})"})
    EXPECT_EQ(found_in(std::string{"▲７六歩 △３四歩\n"} + line), "syntax") << line;
  EXPECT_EQ(found_in("▲７六歩 △３四歩\n封じ手：▲２六歩"), "");
}

TEST(CsaServers, EndGamesInTheirOwnWays) {
  const std::string game = "N+a\nN-b\nTo_Move:+\nI+1520,392\nPI\n+\n+7776FU\n";
  EXPECT_EQ(read_one(game + "#TIME_UP\n#SENTE_WIN\n").result, "black time");
  const std::string disconnected = game + "%TORYO\n'summary:abnormal:a win:b lose\n";
  EXPECT_EQ(read_one(disconnected).result, "black forfeit");
  EXPECT_EQ(read_one(written(disconnected, "csa")).result, "black forfeit");
}

TEST(Usi, PastedFromAnAddressOrALogIsRead) {
  const std::string clean = "position sfen 4k4/9/4+P4/9/9/9/9/9/9 b G 1 moves G*5b";
  for (const char* pasted :
       {"4k4/9/4+P4/9/9/9/9/9/9_b_G_1_moves_G*5b",
        "https://example.org/analysis/4k4/9/4%2BP4/9/9/9/9/9/9_b_G_1_moves_G*5b",
        "https://example.org/?sfen=4k4%2F9%2F4%2BP4%2F9%2F9%2F9%2F9%2F9%2F9%20b%20G%201%20moves%20G*5b&x=1",
        ">1:position sfen 4k4/9/4+P4/9/9/9/9/9/9 b G 1 moves G*5b"})
    expect_tolerated(pasted, clean);
  EXPECT_EQ(read_one("4k4/9/4+P4/9/9/9/9/9/9+w+G+1").summary.start, "4k4/9/4+P4/9/9/9/9/9/9 w G");
}

TEST(Writers, KeepToWhatEachFormatDefines) {
  EXPECT_FALSE(contains(written("▲７六歩", "ki2u"), "#KI2"));
  EXPECT_TRUE(written("先手：☗\n▲７六歩", "ki2").starts_with("#KI2"));
  EXPECT_TRUE(written("PI\n+\n%MAX_MOVES\n", "csa").ends_with("%HIKIWAKE\n"));
  EXPECT_TRUE(contains(written("開始日時：平成13年12月30日\n▲７六歩", "csa"),
                       "$START_TIME:2001/12/30\n'対局日：平成13年12月30日\n"));
  const std::string note = written("備考：a\\b\n▲７六歩", "csa", {.csa_v3 = true});
  EXPECT_TRUE(contains(note, "$NOTE:a\\\\b\n"));
  EXPECT_TRUE(contains(written(note, "kifu"), "備考：a\\b\n"));
  EXPECT_TRUE(contains(written("[Header]\nRule=JPN\n[Data]\n", "sgf"), "RU[Japanese]"));
}

}  // namespace

}  // namespace kifu::testing
