#include <gmock/gmock.h>

#include "base/encoding.hpp"
#include "board/shogi/resolve.hpp"
#include "support/files.hpp"
#include "support/read.hpp"
#include "support/write.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* annotated =
    "# ---- あるソフトの棋譜ファイル ----\n先手：甲\n後手：乙\n開始日時：2024/3/9(土) 9:05\n表題：題\n"
    "1 ７六歩(77) (0:16/0:0:16)\n*注\n2 ３四歩(33) (1:03/0:1:3)\n&印\n3 ２二角成(88) (0:1/0:0:17)\n4 同銀(31) "
    "(0:2/0:1:5)\n5 投了 (0:4/0:0:21)\n"
    "変化：2手\n2 ８四歩(83)\n";

TEST(WriteKif, IsTheConventionalForm) {
  EXPECT_EQ(written(annotated, "kifu"), R"(#KIF version=2.0 encoding=UTF-8
先手：甲
後手：乙
開始日時：2024/3/9(土) 9:05
表題：題
手合割：平手
手数----指手---------消費時間--
   1 ７六歩(77)   ( 0:16/00:00:16)
*注
   2 ３四歩(33)   ( 1:03/00:01:03)+
&印
   3 ２二角成(88) ( 0:01/00:00:17)
   4 同　銀(31)   ( 0:02/00:01:05)
   5 投了         ( 0:04/00:00:21)
まで4手で後手の勝ち

変化：2手
   2 ８四歩(83)
)");
  EXPECT_EQ(written(annotated, "kif"),
            encoded(replaced(replaced(written(annotated, "kifu"), "UTF-8", "Shift_JIS"), "\n", "\r\n"), "CP932"));
  EXPECT_EQ(dropped(annotated, "kif"), "");
}

TEST(WriteKif, LosesACharacterOnlyToAnEncodingThatWasAskedFor) {
  EXPECT_EQ(dropped("先手：☗¥髙①〜\n▲７六歩", "kif"), "");
  EXPECT_EQ(read_one(written("先手：☗¥髙①〜\n▲７六歩", "kif")).black, "☗¥髙①〜");
  EXPECT_EQ(read_one(written("先手：髙①\n▲７六歩", "kif")).encoding, "CP932");
  // CP932 has one code for these two, and iconv libraries differ on which of them it is.
  const std::string tilde = decoded(Encoding::cp932, "\x81\x60");
  const std::string source = std::string{"先手：☗¥髙①"} + (tilde == "～" ? "〜" : "～") + "\n▲７六歩";
  EXPECT_EQ(dropped(source, "kif", {.insists_on_encoding = true}), "3 characters");
  EXPECT_EQ(read_one(written(source, "kif", {.insists_on_encoding = true})).black, "??髙①" + tilde);
}

TEST(WriteKif, DropsAHeaderThatWouldReadAsSomethingElse) {
  EXPECT_EQ(dropped(R"({"header":{"変化":"1手","*":"x","先手の持駒":"飛","備考":"a\nb"},"moves":[{}]})", "kifu"),
            "3 headers");
}

TEST(WriteKi2, IsTheConventionalForm) {
  EXPECT_THAT(written(annotated, "ki2u"), HasSubstr("手合割：平手\n\n▲７六歩\n*注\n△３四歩\n&印\n▲２二角成  "
                                                    "△同　銀\nまで4手で後手の勝ち\n\n変化：2手\n△８四歩\n"));
  EXPECT_EQ(dropped(annotated, "ki2u"), "5 move times");
}

TEST(WriteKi2, UsesTheOfficialModifiers) {
  const std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {"9/9/9/9/3G5/3G5/9/9/9", "6f5e", "金上"},     {"9/9/9/9/3G5/3G5/9/9/9", "6e5e", "金寄"},
      {"9/9/9/9/9/3GGG3/9/9/9", "5f5e", "金直"},     {"9/9/9/4G4/3G1G3/9/9/9/9", "4e5e", "金右"},
      {"9/9/9/3S5/9/3S1S3/9/9/9", "6f5e", "銀左上"}, {"9/9/9/3S5/9/3S1S3/9/9/9", "4f5e", "銀右"},
      {"9/9/9/3S5/9/3S1S3/9/9/9", "6d5e", "銀引"},   {"9/9/9/9/9/5+R3/9/9/4+R4", "5i5e", "龍左"},
      {"4+R4/9/9/9/+R8/9/9/9/9", "9e5e", "龍寄"},    {"9/9/6+B2/4+B4/9/9/9/9/9", "5d5e", "馬左"},
      {"9/9/9/9/9/3G1+P3/9/9/9", "4f5e", "と"},      {"9/9/6B2/9/9/9/9/9/9", "3c5e", "角不成"},
      {"9/9/9/9/9/4G4/9/9/9", "G*5e", "金打"},       {"9/9/9/9/9/9/9/9/9", "G*5e", "金"}};
  for (const auto& [board, move, text] : cases) {
    EXPECT_THAT(written(fmt::format("sfen {} b G 1 moves {}", board, move), "ki2u"),
                ::testing::EndsWith("▲５五" + text + "\n"));
  }
}

TEST(WriteCsa, IsVersion22UnlessAsked) {
  EXPECT_EQ(written(annotated, "csa"),
            "'CSA encoding=UTF-8\nV2.2\nN+甲\nN-乙\n$START_TIME:2024/03/09 09:05:00\n'表題：題\nPI\n+\n"
            "+7776FU\nT16\n'*注\n-3334FU\nT63\n+8822UM\nT1\n-3122GI\nT2\n%TORYO\nT4\n");
  EXPECT_EQ(dropped(annotated, "csa"), "1 variation, 1 bookmark");
  const char* v3 = "'CSA encoding=UTF-8\nV3.0\n$TIME:900+0+5\n$NOTE:a\\nb\nPI82HI\n-\n-3334FU\nT6.120\n";
  EXPECT_EQ(written(v3, "csa", {.csa_v3 = true}), v3);
  EXPECT_EQ(dropped(v3, "csa"), "1 sub-second time");
  EXPECT_EQ(written(written(replaced(v3, ".120", ""), "csa"), "csa", {.csa_v3 = true}), replaced(v3, ".120", ""));
}

TEST(WriteShogi, KeepsTheWinnerOfAnEndingThatTheFormatLacks) {
  const char* by_default = "手合割：平手\n1 不戦勝\n";
  for (const char* target : {"csa", "jkf"}) {
    EXPECT_THAT(read_one(written(by_default, target)).result, ::testing::StartsWith("black")) << target;
    EXPECT_EQ(dropped(by_default, target), "1 ending");
  }
  EXPECT_EQ(read_one(written("PI\n+\nSENTE_WIN_TORYO\n", "kifu")).result, "black resignation");
}

TEST(WriteShogi, SaysOrKeepsWhatAnEndingAdds) {
  EXPECT_EQ(dropped("手合割：平手\n1 投了\nまで0手で時間切れにより後手の勝ち\n", "kifu"), "1 ending");
  EXPECT_EQ(dropped("手合割：平手\n1 投了\nまで0手で先手の勝ち\n", "kifu"), "1 ending");
  EXPECT_EQ(dropped("手合割：平手\n1 詰み\nまで0手で後手の勝ち\n", "kifu"), "");
  EXPECT_THAT(written("▲７六歩\n# -- 注\nまで1手で先手の判定勝ち\n", "kifu"),
              ::testing::AllOf(HasSubstr("# -- 注"), HasSubstr("#まで1手で先手の判定勝ち")));
  EXPECT_THAT(written("開始日時：2020/01/02 夕方\n▲７六歩", "csa"), HasSubstr("夕方"));
  EXPECT_EQ(dropped(R"({"moves":[{"eval":3}],"extra":1})", "jkf"), "2 unknown keys");
}

TEST(WriteJkf, DerivesCaptureSameAndRelative) {
  EXPECT_THAT(written(annotated, "jkf"), HasSubstr(R"("to":{"x":2,"y":2},"piece":"GI","same":true,"capture":"UM"})"));
  EXPECT_THAT(written("▲５八金右", "jkf"), HasSubstr(R"("relative":"R")"));
  EXPECT_EQ(dropped(annotated, "jkf"), "1 bookmark");
}

TEST(WriteUsi, CountsAllButTheMoves) {
  EXPECT_EQ(written(annotated, "usi"), "position startpos moves 7g7f 3c3d 8h2b+ 3a2b\n");
  EXPECT_EQ(dropped(annotated, "usi"), "1 variation, 1 comment, 1 bookmark, 4 headers, 1 ending, 5 move times");
  EXPECT_EQ(dropped(annotated, "usi", {.strip = {true, true, true, true}}), "4 headers, 1 ending");
}

TEST(WritePosition, IsTheOneAfterTheChosenMove) {
  EXPECT_EQ(written(annotated, "sfen", {.move = 0}),
            "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1\n");
  EXPECT_EQ(written(annotated, "sfen"), "lnsgkg1nl/1r5s1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL b Bb 5\n");
  EXPECT_EQ(
      written("sfen 4k4/9/9/9/9/9/9/9/9 b G18p 41 moves G*5c", "bod"),
      "後手の持駒：歩十八　\n" + diagram_of("4k4/9/4G4/9/9/9/9/9/9") + "先手の持駒：なし\n手数＝41  まで\n後手番\n");
  EXPECT_EQ(convert(annotated, "bod", {.move = 5}).skipped, Skip::too_short);
}

TEST(WriteShogi, AnIllegalGameIsWrittenAsItStands) {
  const char* source = "PI\n+\n+7775FU\n-3334FU\n+8822UM\n-3122GI\n+0055KA\n";
  for (const char* target : {"kifu", "jkf", "usi", "csa"}) {
    EXPECT_THAT(written(written(source, target), "csa"), HasSubstr(source)) << target;
  }
  EXPECT_EQ(found_in(written("PI\n+\n+7776FU\n+2726FU\n", "kifu")), "turn-order@2");
  EXPECT_EQ(found_in(written("▲５八金", "ki2u")), "ambiguous-move@1");
}

TEST(WriteShogi, AnIllegalMoveNeverBecomesALegalOne) {
  EXPECT_THAT(convert("▲５八金", "csa").refusal.english, HasSubstr("move 1"));
  EXPECT_THAT(convert("1 ７八金(79)\n", "usi").refusal.english, HasSubstr("would read as something else"));
  EXPECT_THAT(convert("1 ５八金成(49)\n", "csa").refusal.english, HasSubstr("would read as something else"));
  EXPECT_THAT(convert("1 ７六歩(27)\n", "ki2u").refusal.english, HasSubstr("would read as something else"));
  EXPECT_THAT(convert("1 ７五歩(76)\n", "sfen").refusal.english, HasSubstr("move 1"));
}

}  // namespace
}  // namespace kifu::testing
