#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class ReportGraphs : public Sandbox {
 protected:
  std::string page_with(const std::string& options) const {
    return run("kifu-report -d site " + options + " >/dev/null; cat site/games/*").out;
  }

  void write_shogi_game() {
    write("a.kifu",
          "手合割：平手\n手数----指手---------消費時間--\n"
          "1 ７六歩(77)\n**解析 0 候補1 評価値 0 読み筋 △８四歩(83) ▲６八銀(79)\n"
          "2 ３四歩(33)\n**解析 0 候補1 評価値 600\n"
          "3 ２六歩(27)\n**解析 0 候補1 評価値 600\n");
  }
};

TEST_F(ReportGraphs, AreLeftOutOfAGameWithoutEvaluations) {
  write("a.sgf", good_sgf);
  EXPECT_THAT(page_with("a.sgf"), Not(HasSubstr("id=\"review\"")));
  EXPECT_THAT(page_with("--format markdown a.sgf"), Not(HasSubstr("Mistakes")));
}

TEST_F(ReportGraphs, BreakAtAGapAndJudgeNoMoveAcrossIt) {
  write("a.sgf", "(;SZ[9]SBKV[50];B[aa]SBKV[25];W[bb];B[cc]SBKV[90];W[dd];B[ee]SBKV[10];W[ff]SBKV[10])");
  const std::string page = page_with("a.sgf");
  EXPECT_THAT(page, HasSubstr(R"(class="curve" d="M0 50.0L1 75.0M5 90.0L6 90.0")"));
  EXPECT_THAT(page, HasSubstr(R"(class="dots" d="M3 10.0h0")"));
  EXPECT_THAT(page, HasSubstr(R"(class="slip blunder" data-move="1")"));
  EXPECT_THAT(page, Not(HasSubstr(R"(data-move="5")")));
  EXPECT_THAT(page, HasSubstr("2 of 6"));
}

TEST_F(ReportGraphs, ListAMistakeWithTheBetterLineInMarkdown) {
  write_shogi_game();
  EXPECT_THAT(page_with("--format markdown a.kifu"),
              HasSubstr("| 2 △３四歩 | blunder | 50% → 26.9% | △８四歩 ▲６八銀 |\n"));
}

TEST_F(ReportGraphs, SpeakJapanese) {
  write_shogi_game();
  const std::string page = page_with("--lang ja a.kifu");
  EXPECT_THAT(page, HasSubstr("勝率の推移"));
  EXPECT_THAT(page, HasSubstr("✖ 悪手"));
  EXPECT_THAT(page, HasSubstr("3手中2手"));
}

TEST_F(ReportGraphs, ListNoMoreThanFiveHundredMistakes) {
  write("a.sgf", "(;SZ[9]SBKV[90]" + repeated(";B[]SBKV[10];W[]SBKV[90]", 251) + ")");
  EXPECT_THAT(page_with("--format markdown a.sgf"), HasSubstr("… and 2 more"));
}

}  // namespace
}  // namespace kifu::testing
