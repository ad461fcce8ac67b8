#include <fmt/format.h>

#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class RulesAndResults : public Sandbox {
 protected:
  std::string margin_of(const std::string& root) const {
    write("a.sgf", "(;GM[1]" + root + ")");
    return run("kifu-solve --count --format jsonl a.sgf").column("margin").at(0);
  }
  std::string result_of(const std::string& file) const {
    const Outcome info = run("kifu-info --format jsonl " + file);
    return info.column("winner").at(0) + ' ' + info.column("ending").at(0);
  }
  std::string result_as(const std::string& extension, const std::string& file) const {
    const Outcome converted = run(fmt::format("rm -f b.{0} && kifu-convert -o b.{0} {1}", extension, file));
    EXPECT_EQ(converted.status, 0) << converted.err;
    return result_of("b." + extension);
  }
  Strings findings_in(const std::string& file) const { return run("kifu-lint --format jsonl " + file).column("rule"); }
};

/// Black has 28 points of area and white 21, each with one group.
const std::string walls = "SZ[7]KM[0]AB[da:dg]AW[ea:eg]";

/// Black has 28 points for a declaration.
const std::string entered = "N+ann\nN-bob\nP+51OU11HI21HI31KA41KA61KI71KI81KI91KI12GI22GI00FU00FU\nP-59OU\nP-00AL\n+\n";

TEST_F(RulesAndResults, CountsASetUpPositionOnlyByArea) {
  EXPECT_EQ(margin_of(walls + "RU[Chinese]"), "7");
  EXPECT_EQ(margin_of(walls + "RU[AGA]"), "7");
  EXPECT_EQ(margin_of(walls + "RU[Japanese]"), "null");
  EXPECT_EQ(margin_of(walls), "null");
}

TEST_F(RulesAndResults, GivesWhiteWhatTheRulesSayForAHandicap) {
  EXPECT_EQ(margin_of(walls + "HA[3]RU[koSIMPLEscoreAREAtaxNONEsui0]"), "7");
  EXPECT_EQ(margin_of(walls + "HA[3]RU[koSIMPLEscoreAREAtaxNONEsui0whbN]"), "4");
  EXPECT_EQ(margin_of(walls + "HA[3]RU[koSIMPLEscoreAREAtaxNONEsui0whbN-1]"), "5");
  EXPECT_EQ(margin_of(walls + "HA[1]RU[Chinese]"), "7");
  EXPECT_EQ(margin_of(walls + "HA[1]RU[Chinese]PC[OGS: game 1]"), "6");
}

TEST_F(RulesAndResults, RewardsTheFirstPass) {
  EXPECT_EQ(margin_of(walls + "RU[aga-button];B[];W[];B[]"), "7.5");
  EXPECT_EQ(margin_of(walls + "RU[aga-button];W[];B[];W[]"), "6.5");
  EXPECT_EQ(margin_of(walls + "RU[WMSG];B[];W[]"), "7");
  EXPECT_EQ(margin_of(walls + "RU[WMSG];W[];B[]"), "6");
}

TEST_F(RulesAndResults, TaxesEachGroup) {
  const std::string two_against_one = "SZ[9]KM[0]AB[da:di][fa:fi]AW[ca:ci][ga:gi]AB[ec][eg]";
  EXPECT_EQ(margin_of(two_against_one + "RU[koSIMPLEscoreAREAtaxSEKIsui0];W[];B[]"), "-27");
  EXPECT_EQ(margin_of(two_against_one + "RU[koSIMPLEscoreAREAtaxALLsui0];W[];B[]"), "-25");
}

TEST_F(RulesAndResults, ChargesNothingForMovesInKataGosLastPhase) {
  const std::string game =
      "SZ[7]KM[0]RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]AB[da:dg]"
      ";W[ea];B[];W[eb];B[];W[ec];B[];W[ed];B[];W[ee];B[];W[ef];B[];W[eg];B[];W[]";
  EXPECT_EQ(margin_of(game + ";B[bb];W[];B[]"), "6");
  EXPECT_EQ(margin_of(game + ";B[];W[];B[bb];W[];B[]"), "7");
}

TEST_F(RulesAndResults, NeverReplacesAnUnknownRuleSet) {
  const std::string moves = ";B[ca];W[da];B[cb];W[db];B[cc];W[dc];B[cd];W[dd];B[ce];W[de];B[];W[]TB[aa:be]TW[ea:ee]";
  write("kifu.toml", "go-rules = \"Japanese\"\n");
  EXPECT_EQ(margin_of("SZ[5]KM[0]RE[W+9]RU[Our club]" + moves), "null");
  EXPECT_EQ(findings_in("a.sgf"), Strings{});
  write("a.sgf", "(;GM[1]SZ[5]KM[0]RE[W+9]RU[Pair Go]" + moves + ")");
  EXPECT_EQ(findings_in("a.sgf"), Strings{"score-mismatch"});
}

TEST_F(RulesAndResults, ReadsOurOwnGoEndingsBack) {
  for (const auto& [words, result] : {std::pair{"B+Foul", "black foul"}, {"Suspended", "null suspended"}}) {
    write("a.sgf", fmt::format("(;GM[1]SZ[9]RE[{}];B[ee])", words));
    EXPECT_EQ(result_as("sgf", "a.sgf"), result);
    EXPECT_EQ(run("kifu-convert --to sgf b.sgf").out, read("b.sgf"));
  }
  write("a.sgf", "(;GM[1]AP[kifu-tools:1]SZ[9]RE[W+F]REX[B+Foul];B[ee])");
  EXPECT_EQ(result_of("a.sgf"), "white forfeit");
}

TEST_F(RulesAndResults, ARefusedDeclarationIsALossInEveryFormat) {
  for (const char* refusal : {"#ILLEGAL_MOVE", "%+ILLEGAL_ACTION", "'summary:illegal kachi:x lose:y win"}) {
    write("a.csa", entered + "%KACHI\n" + refusal + '\n');
    EXPECT_EQ(result_of("a.csa"), "white declaration") << refusal;
    for (const char* extension : {"kifu", "ki2u", "jkf"}) EXPECT_EQ(result_as(extension, "a.csa"), "white foul");
    EXPECT_TRUE(read("b.kifu").ends_with("まで0手で先手の反則負け\n"));
    EXPECT_EQ(result_as("csa", "a.csa"), refusal[0] == '\'' ? "white declaration" : "white foul");
  }
}

TEST_F(RulesAndResults, AFoulThatOnlyTheServerNamesIsAFoul) {
  for (const char* before : {"", "%TORYO\n", "%SENNICHITE\n"}) {
    write("a.csa", fmt::format("N+a\nN-b\nPI\n+\n+7776FU\n-3334FU\n{}'summary:illegal move:a lose:b win\n", before));
    EXPECT_EQ(result_of("a.csa"), "white foul");
    for (const char* extension : {"kifu", "csa", "jkf"}) EXPECT_EQ(result_as(extension, "a.csa"), "white foul");
    EXPECT_EQ(run("kifu-convert --to psv a.csa").out, "");
  }
}

TEST_F(RulesAndResults, JudgesADeclarationByTheRuleThatIsNamed) {
  write("a.csa", "$JISHOGI:27\n" + entered + "%KACHI\n");
  EXPECT_EQ(findings_in("a.csa"), Strings{});
  write("a.csa", "$JISHOGI:24\n" + entered + "%KACHI\n'summary:kachi:ann draw:bob draw\n");
  EXPECT_EQ(findings_in("a.csa"), Strings{});
  write("a.csa", "$JISHOGI:24\n" + entered + "%KACHI\n");
  EXPECT_TRUE(contains(run("kifu-lint a.csa").out, "has 28 points, which is a draw"));
  EXPECT_EQ(result_as("kifu", "a.csa"), "black declaration");
  EXPECT_EQ(findings_in("b.kifu"), Strings{"bad-declaration"});
}

TEST_F(RulesAndResults, CreditsWhiteWithThePiecesOutOfPlay) {
  write("a.csa", "P+51OU\nP-59OU18TO28TO38TO48TO58TO68TO78TO88TO98TO19KI\n-\n%KACHI\n");
  EXPECT_EQ(findings_in("a.csa"), Strings{});
  write("a.csa", "P+51OU00AL\nP-59OU18TO28TO38TO48TO58TO68TO78TO88TO98TO19KI\n-\n%KACHI\n");
  EXPECT_EQ(findings_in("a.csa"), Strings{"bad-declaration"});
}

TEST_F(RulesAndResults, KeepsTheHandicapOfALaterPositionThroughCsa) {
  write("a.csa", "P+59OU00AL\nP-51OU\n'手合割：二枚落ち\n-\n-5152OU\n");
  EXPECT_EQ(run("kifu-convert --strict -o b.kifu a.csa && kifu-convert --strict -o c.csa b.kifu").status, 0);
  EXPECT_EQ(run("kifu-info --format jsonl b.kifu c.csa").column("handicap"), (Strings{"二枚落ち", "二枚落ち"}));
  write("a.csa", "PI\n'手合割：二枚落ち\n+\n+7776FU\n");
  EXPECT_EQ(run("kifu-info --format jsonl a.csa").column("handicap"), Strings{"null"});
}

}  // namespace
}  // namespace kifu::testing
