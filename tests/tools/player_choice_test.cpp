// --player and --aliases take a person, however the name is written.
#include <gmock/gmock.h>

#include <string>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class PlayerChoice : public Sandbox {
 protected:
  void write_games_of(const Strings& names) {
    std::string games;
    for (const std::string& name : names) games += "(;CA[UTF-8]PB[" + name + "];B[aa])";
    write("a.sgf", games);
  }

  Strings chosen_as(const std::string& name) {
    return run("kifu-info --format jsonl a.sgf --player '" + name + "'").column("black");
  }
};

TEST_F(PlayerChoice, TakesAWholeNameOrStars) {
  write_games_of({"ann", "ann(1500)", "anna", "Jo Ann 3d"});
  EXPECT_EQ(chosen_as("ANN"), (Strings{"ann", "ann(1500)"}));
  EXPECT_EQ(chosen_as("ann (1500)"), Strings{"ann(1500)"});
  EXPECT_EQ(chosen_as("a*a"), Strings{"anna"});
  EXPECT_EQ(chosen_as("j*ann"), Strings{"Jo Ann 3d"});
  EXPECT_EQ(chosen_as("*nn*").size(), 4U);
}

TEST_F(PlayerChoice, IgnoresFormsOfACharacterButNotOtherCharacters) {
  write_games_of({"渕邉實", "刘晓龙", "辻\U000E0100カオリ", "于一", "庄司"});
  for (const char* name : {"淵辺実", "劉曉龍", "辻かおり"}) EXPECT_EQ(chosen_as(name).size(), 1U) << name;
  for (const char* name : {"於一", "荘司"}) EXPECT_EQ(chosen_as(name), Strings{}) << name;
}

TEST_F(PlayerChoice, RefusesAPartOfANameUnlessTheRunIsPartial) {
  write_games_of({"Ann Aoki 3d", "Bo Aoki"});
  write("out.sgf", "(;C[earlier])");
  for (const std::string tool : {"kifu-info", "kifu-info --player 'Bo Aoki'", "kifu-tag", "kifu-find --pattern XXX",
                                 "kifu-report -d site", "kifu-convert --force -o out.sgf"}) {
    const Outcome outcome = run(tool + " --player Aoki a.sgf");
    EXPECT_EQ(outcome.status, 2) << tool;
    EXPECT_THAT(outcome.err, HasSubstr("'Ann Aoki', 'Bo Aoki'")) << tool;
  }
  EXPECT_EQ(read("out.sgf"), "(;C[earlier])");
  const Outcome partial = run("echo a.sgf | kifu-info --player Aoki --files-from -");
  EXPECT_EQ(partial.status, 0);
  EXPECT_THAT(partial.err, HasSubstr("'Ann Aoki'"));
  EXPECT_EQ(run("kifu-info --player nobody a.sgf").status, 0);
}

TEST_F(PlayerChoice, KnowsThePlayersOfEveryGameInATree) {
  write("a.sgf", "(;SZ[9](;PB[anna];B[aa])(;PB[ann];B[bb]))");
  EXPECT_EQ(chosen_as("ann"), Strings{"ann"});
  EXPECT_EQ(run("kifu-info --player ann a.sgf").status, 0);
}

TEST_F(PlayerChoice, GivesOnlyThatPlayersMoves) {
  write("a.sgf", "(;PB[ann]PW[anna];B[pd];W[dd])");
  for (const std::string tool : {"kifu-tag", "kifu-info --moves"})
    EXPECT_EQ(run(tool + " --player ann --format jsonl a.sgf").column("color"), Strings{"black"}) << tool;
}

TEST_F(PlayerChoice, ReadsAliasesAsSpreadsheetsSaveThem) {
  for (const char* table : {"Berg, Bo;Bo Berg\n青野;Aono\n", "Berg, Bo\tBo Berg\r\n青野\tAono\r\n",
                            "sep=;\nNames;\n;\nBerg, Bo;Bo Berg\n青野;Aono"}) {
    write("names.csv", table);
    write_games_of({"Berg, Bo(1500)", "Berg", "三段 靑野(東町)"});
    EXPECT_EQ(run("kifu-edit --aliases names.csv --write a.sgf").status, 0) << table;
    EXPECT_EQ(chosen_as("*"), (Strings{"Bo Berg(1500)", "Berg", "三段 Aono(東町)"})) << table;
  }
}

TEST_F(PlayerChoice, LetsAliasesTellTwoFormsOfANameApart) {
  write("names.csv", "カオリ,First\nかおり,Second\n");
  write_games_of({"かおり", "カオリ", "かオリ"});
  EXPECT_THAT(run("kifu-edit --aliases names.csv --write a.sgf").err, Not(HasSubstr("would become")));
  EXPECT_EQ(chosen_as("*"), (Strings{"Second", "First", "かオリ"}));
}

}  // namespace
}  // namespace kifu::testing
