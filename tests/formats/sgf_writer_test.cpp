#include <gmock/gmock.h>

#include "kifu/version.hpp"
#include "support/files.hpp"
#include "support/read.hpp"
#include "support/write.hpp"

namespace kifu::testing {
namespace {

/// What follows the properties that every file starts with, on one line.
std::string cleaned(std::string_view source, const WriteOptions& options = {}) {
  const std::string text = written(source, "sgf", options);
  const std::string head = fmt::format("(;GM[1]FF[4]CA[UTF-8]AP[kifu-tools:{}]", version());
  EXPECT_THAT(text, ::testing::StartsWith(head));
  EXPECT_EQ(written(text, "sgf"), text);
  EXPECT_EQ(read_one(text, {.is_strict = true}).report, "");
  return replaced(text.substr(head.size()), "\n", "");
}

TEST(WriteSgf, ModernisesOldFiles) {
  EXPECT_EQ(
      cleaned(
          "mail "
          "(;FF[1]SiZe[9]AddBlack[bb:cb]AB[aa]W[dd]BL[3]C[x];B[tt]L[aa][bb]M[cc]C[a]C[b]XY[1]XY[2];AE[aa]W[ee]C[z])"),
      "SZ[9]C[x]OUTSIDE[mail]AB[aa][bb][cb];W[dd]BL[3];B[]LB[aa:A][bb:B]MA[cc]C[ab]XY[1][2];AE[aa];W[ee]C[z])");
}

TEST(WriteSgf, StandardisesGameInfoAndKeepsTheOldWords) {
  EXPECT_EQ(cleaned("(TE[Cup]RD[2001年2月3日 上午]KO[黒6目半]RE[257手完, 黒中押し勝ち]TM[2h30m]HD[0]GN[];B[pd])"),
            "SZ[19]EV[Cup]DT[2001-02-03]DTX[2001年2月3日 上午]KM[6.5]KMX[黒6目半]RE[B+R]REX[257手完, "
            "黒中押し勝ち]TM[9000]TMX[2h30m];B[pd])");
  EXPECT_THAT(written("(;DT[ca. 1670]RE[白先黑死]KM[lots])", "sgf"),
              ::testing::HasSubstr("DT[ca. 1670]RE[白先黑死]KM[lots]"));
  EXPECT_EQ(cleaned("(;FF[3]KI[11]HA[让二子]VW[ba][db];B[aa]TE[1]BM[1])"),
            "SZ[19]KM[5.5]HA[2]HAX[让二子]VW[ba:db];B[aa]IT[])");
}

TEST(WriteSgf, FoxUnitsAreConvertedOnlyOnce) {
  const char* fox = "(;KM[375]HA[2]RU[Chinese]AP[GNU Go:3.8]RE[B+0.75]TC[3]TT[30]AP[foxwq];W[qq])";
  EXPECT_EQ(cleaned(fox), "SZ[19]KM[7.5]KMX[375]HA[2]RU[Chinese]RE[B+1.5]REX[B+0.75]TC[3]TT[30]AB[dp][pd];W[qq])");
  for (const std::string& text : {written(fox, "sgf"), replaced(written(fox, "sgf"), "kifu-tools", "an editor"),
                                  written(replaced(fox, "375", "0"), "sgf")}) {
    EXPECT_EQ(read_one(text).result, "black score 1.5");
  }
}

TEST(WriteSgf, TextThatEndsLikeTheStartOfAGameStaysText) {
  const std::vector<ReadGame> games = read_all(written("\\HS\n\\[GAMEBLACKNAME=a(;GM[1\\]\n\\HE\n\\GS\n\\GE\n", "sgf"));
  ASSERT_EQ(games.size(), 1U);
  EXPECT_EQ(games[0].black, "a(;GM[1");
}

TEST(WriteSgf, QuotedSgfAfterWhatCouldBeALeadByteStaysText) {
  const std::string text = written("\\HS\n\\[GAMEBLACKNAME=É]FF[4]\\]\n\\HE\n\\GS\n\\GE\n", "sgf");
  EXPECT_EQ(read_all(text + text).size(), 2U);
  EXPECT_EQ(read_all(R"((;CA[UTF-8];B[aa](;W[bb]C[É\]FF[4\]])(;W[cc])))").size(), 1U);
}

TEST(WriteSgf, StripsOnRequestAndCountsWhatItMustDrop) {
  const char* source = "(;SZ[5]C[a];B[aa]BL[3](;W[bb])(;W[cc]))";
  EXPECT_EQ(cleaned(source), "SZ[5]C[a];B[aa]BL[3](;W[bb])(;W[cc]))");
  EXPECT_EQ(cleaned(source, {.strip = {.variations = true, .comments = true, .times = true}}), "SZ[5];B[aa];W[bb])");
  EXPECT_EQ(dropped("(;PB[a]PB[b]PW[c]PW[c])", "sgf"), "1 repeated value");
  EXPECT_EQ(dropped("(;PB[棋手\xE7\x8F])", "sgf"), "1 undecodable character");
}

TEST(WriteSgf, ServersFormatsKeepTheirFacts) {
  for (const char* name : {"tygem.gib", "wbaduk.ngf", "pandanet.ugf"}) {
    const std::string source = read_file(project_path("sample_records/games/") + name);
    EXPECT_THAT(cleaned(source), ::testing::HasSubstr("DT[2026-12-25]"));
    const auto facts = [](const ReadGame& game) {
      return std::tuple{game.black, game.black_rank, game.event, game.komi, game.result, game.summary.hash};
    };
    EXPECT_EQ(facts(read_one(written(source, "sgf"))), facts(read_one(source))) << name;
  }
}

TEST(WriteSgf, DeepTreesNeedNoStack) {
  const std::string source = "(;SZ[5]" + repeated("(;B[])(;W[]", 50'000) + repeated(")", 50'001);
  EXPECT_EQ(read_one(written(source, "sgf")).summary.nodes, 100'000);
}

}  // namespace
}  // namespace kifu::testing
