#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/read.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;

std::string numbered(std::string_view lines) { return "手合割：平手\n" + std::string{lines}; }
std::string rooks_shuffle(std::size_t rounds) {
  return "PI\n+\n" + repeated("+2838HI\n-8272HI\n+3828HI\n-7282HI\n", rounds);
}

/// A CSA problem from placements such as `51OU`, with black to move.
std::string csa_problem(std::string_view black, std::string_view white, std::string_view play) {
  return fmt::format("P+{}\nP-{}\n+\n{}", black, white, play);
}

TEST(MissingPiece, NeedsADeclaredHandicap) {
  const std::string short_of_a_lance = diagram_of("lnsgkgsn1/7b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL");
  EXPECT_THAT(message_for("手合割：飛車落ち\n" + short_of_a_lance), HasSubstr("1 × lance"));
  EXPECT_EQ(found_in("手合割：飛車落ち\n後手の持駒：香\n" + short_of_a_lance), "");
  EXPECT_EQ(found_in("手合割：平手\n" + short_of_a_lance), "");
}

TEST(ImpossiblePosition, AsksForALastMoveThatGivesEveryCheck) {
  EXPECT_EQ(found_in("P-51OU\nP+43KE63KE\n-\n"), "impossible-position@0");
  EXPECT_EQ(found_in("P-51OU\nP+43KE55HI15KA\n-\n"), "impossible-position@0");
  // The knight came from ５五 and uncovered the lance, but it cannot have stood between a rook on ５三 and the king.
  EXPECT_EQ(found_in("P-51OU\nP+43KE59KY\n-\n"), "");
  EXPECT_EQ(found_in("P-51OU\nP+43KE53HI\n-\n"), "impossible-position@0");
  // The promoted knight on ４二 may have just come from ５四.
  EXPECT_EQ(found_in("P-51OU\nP+42NK59KY\n-\n"), "");
}

TEST(PlayAfterEnd, FiresAfterAnEndingButNotAfterASealedMove) {
  EXPECT_EQ(found_in(numbered("1 ７六歩(77)\n2 投了\n3 ３四歩(33)\n")), "play-after-end@2");
  EXPECT_EQ(found_in(numbered("1 ７六歩(77)\n2 封じ手\n2 ３四歩(33)\n")), "");
  EXPECT_EQ(found_in(numbered("1 ７六歩(77)\n2 投了\n\n変化：2手\n2 ３四歩(33)\n")), "");
}

TEST(PlayAfterEnd, FiresOnceAfterAFourfoldRepetitionUnderTodaysRule) {
  EXPECT_EQ(found_in(rooks_shuffle(6)), "play-after-end@13");
  EXPECT_EQ(found_in(rooks_shuffle(2) + "+7776FU\n"), "");
  EXPECT_EQ(found_in("$START_TIME:1970/01/01\n" + rooks_shuffle(6)), "");
}

TEST(BadDeclaration, CountsPiecesAndPoints) {
  const std::string entered = "51OU11HI21HI31KA41KA61KI71KI81KI91KI12GI22GI";
  EXPECT_EQ(found_in(csa_problem(entered + "00FU00FU", "59OU", "%KACHI\n")), "");
  EXPECT_THAT(message_for(csa_problem(entered + "00FU", "59OU", "%KACHI\n")), HasSubstr("has 27 of the 28 points"));
  EXPECT_THAT(message_for(csa_problem(entered.substr(0, 40) + "00FU00FU00GI", "58OU", "%KACHI\n")),
              HasSubstr("has 9 of the 10"));
  EXPECT_THAT(message_for(csa_problem(entered + "00FU00FU", "58OU62GI", "%KACHI\n")), HasSubstr("in check"));
  EXPECT_THAT(message_for("N+a\nN-b\n" +
                          csa_problem(entered + "00FU00FU", "58OU", "%KACHI\n'summary:illegal kachi:a lose:b win\n")),
              HasSubstr("although"));
  EXPECT_EQ(found_in("PI\n+\n+7776FU\n%KACHI\n"), "bad-declaration@1");
}

TEST(ResultMismatch, HoldsAMateAgainstTheBoard) {
  EXPECT_EQ(found_in(csa_problem("53FU00KI", "51OU00AL", "+0052KI\n%TSUMI\n")), "");
  EXPECT_THAT(message_for(csa_problem("00KI", "51OU", "+0052KI\n%TSUMI\n")), HasSubstr("can answer ５二玉(51)"));
  EXPECT_THAT(message_for("PI\n+\n+7776FU\n%TSUMI\n"), HasSubstr("white is not in check"));
}

TEST(ResultMismatch, LetsAProblemIgnoreOnlyFutileInterpositions) {
  EXPECT_EQ(found_in(csa_problem("13KI23KI00HI", "11OU00AL", "+0051HI\n%TSUMI\n")), "result-mismatch@1");
  EXPECT_EQ(found_in(csa_problem("13KI33KE32KI00HI", "11OU00AL", "+0061HI\n%TSUMI\n")), "");
}

TEST(ResultMismatch, HoldsARepetitionAgainstTheLine) {
  EXPECT_EQ(found_in(rooks_shuffle(3) + "%SENNICHITE\n"), "");
  EXPECT_THAT(message_for(rooks_shuffle(2) + "%SENNICHITE\n"), HasSubstr("3 of the 4 times"));
}

TEST(ResultMismatch, HoldsTheClosingLineAgainstTheMoves) {
  EXPECT_EQ(found_in(numbered("1 ７六歩(77)\n2 投了\nまで1手で先手の勝ち\n")), "");
  EXPECT_THAT(message_for(numbered("1 ７六歩(77)\n2 投了\nまで1手で後手の勝ち\n")),
              HasSubstr("this says a win for white"));
  EXPECT_THAT(message_for("▲７六歩 △３四歩\nまで4手で後手の勝ち\n"), HasSubstr("counts 4 moves, but the game has 2"));
  EXPECT_THAT(message_for("先手の持駒：金\n" + diagram_of("4k4/9/4P4/9/9/9/9/9/9") + "▲５二金\nまで1手で後手の勝ち\n"),
              HasSubstr("who is mated"));
}

TEST(MoveNumber, ReportsOneSlipOnce) {
  EXPECT_EQ(message_for(numbered("1 ７六歩(77)\n7 ３四歩(33)\n3 ２六歩(27)\n")),
            "this move is numbered 7 where 2 is due");
  EXPECT_EQ(message_for(numbered("1 ７六歩(77)\n1 ３四歩(33)\n2 ２六歩(27)\n")),
            "this move is numbered 1 where 2 is due");
  EXPECT_EQ(found_in(diagram_of("4k4/9/9/9/9/9/9/9/4K4") + "41 ５八玉(59)\n42 ５二玉(51)\n"), "");
}

TEST(MoveNumber, SeesMovesLostBeforeTheEnding) {
  EXPECT_EQ(found_in(numbered("1 ７六歩(77)\n2 ３四歩(33)\n9 投了\n")), "move-number@2");
}

TEST(ClockMismatch, KnowsOtherWaysToKeepTheClock) {
  const auto found = [](const Strings& times) {
    const Strings moves{"７六歩(77)", "３四歩(33)", "２六歩(27)", "８四歩(83)", "２五歩(26)", "８五歩(84)"};
    std::string text;
    for (std::size_t at = 0; at < moves.size(); ++at)
      text += fmt::format("{} {} ({})\n", at + 1, moves[at], times[at / 2]);
    return found_in(numbered(text));
  };
  EXPECT_EQ(found({"0:45/0:00:45", "0:25/0:01:00", "0:20/0:01:00"}), "");
  EXPECT_EQ(found({"0:10/0:09:50", "0:10/0:09:40", "0:05/0:09:35"}), "");
  EXPECT_EQ(found({"0:10/0:00:10", "0:10/0:00:35", "0:05/0:00:25"}), "clock-mismatch@3 clock-mismatch@4");
}

TEST(MoveNumber, LeavesALostMoveToTheErrorThatItCauses) {
  EXPECT_EQ(found_in(numbered("1 ７六歩(77)\n3 ２六歩(27)\n")), "illegal-move@2");
}

TEST(ClockMismatch, AllowsRoundingAndTotalsThatAreNotKept) {
  const auto with_total = [](std::string_view total) {
    return numbered(
        fmt::format("1 ７六歩(77) (0:10/0:00:10)\n2 ３四歩(33) (0:05/0:00:05)\n3 ２六歩(27) (0:10/{})\n", total));
  };
  EXPECT_EQ(found_in(with_total("0:00:21")), "");
  EXPECT_EQ(found_in(with_total("0:00:00")), "");
  EXPECT_EQ(message_for(with_total("0:00:30")),
            "black's total time is given as 00:00:30, but the move times add up to 00:00:20");
}

}  // namespace
}  // namespace kifu::testing
