#include <gmock/gmock.h>

#include <regex>

#include "analysis/rules/rules.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;

class Japanese : public Sandbox {
 protected:
  /// Ids, options and paths may stay, but no English sentence, which shows by its small words.
  void expect_no_english(const std::string& command) const {
    const Outcome outcome = run("export LC_ALL=ja_JP.UTF-8; " + command);
    const std::string text = outcome.out + outcome.err;
    static const std::regex english{R"((^|[ (])(the|a|an|is|of|to|in|and|or|not|with|for|games?|error:|warning:) )"};
    EXPECT_FALSE(text.empty()) << command;
    EXPECT_FALSE(std::regex_search(text, english)) << command << '\n' << text;
  }
};

TEST_F(Japanese, HelpAndErrorsOfUse) {
  for (const std::string tool :
       {"lint", "info", "convert", "tag", "report", "find", "diff", "edit", "solve", "review", "book"}) {
    for (const char* arguments : {" --help", "", " --no-such", " --from", " -j 0 x", " --shard 3/2 x", " missing.sgf"})
      expect_no_english("kifu-" + tool + arguments);
  }
  EXPECT_THAT(run("kifu-lint --help --lang ja").out, HasSubstr("使い方"));
  EXPECT_THAT(run("LC_ALL=ja_JP.UTF-8 kifu-lint --lang en --help").out, HasSubstr("Usage"));
}

TEST_F(Japanese, EveryRuleHasANameAndIsExplained) {
  std::string commands = "kifu-lint --list-rules";
  for (const Rule* rule : all_rules()) {
    const auto& [name, summary, explanation] = rule->japanese;
    EXPECT_FALSE(name.empty() || summary.empty() || explanation.empty()) << rule->id;
    commands += fmt::format("; kifu-lint --explain {} | grep -v '^    '", rule->id);
  }
  expect_no_english(commands);
  EXPECT_THAT(run("kifu-lint --lang ja --explain double-pawn").out, HasSubstr("二歩"));
}

TEST_F(Japanese, WhatEachToolPrints) {
  write("one.kifu", "先手：あ\n1 ７六歩(77)\n*好手\n2 ３四歩(33)\n3 ２六歩(27)\n4 投了\n");
  write("two.kifu", "先手：い\n1 ２六歩(27)\n2 ３四歩(33)\n3 ７六歩(77)\n");
  write("bad.sgf", bad_sgf);
  write("bad.toml", "enable = 3");
  for (const char* command : {"kifu-lint bad.sgf",
                              "kifu-lint --stats bad.sgf",
                              "kifu-lint --config bad.toml bad.sgf",
                              "kifu-info .",
                              "kifu-info --group-by black .",
                              "kifu-info --where 'moves > x' .",
                              "kifu-convert --to usi .",
                              "kifu-convert --strict --to csa -o one.kifu --force two.kifu one.kifu",
                              "kifu-convert -o one.kifu two.kifu",
                              "kifu-convert --to usi --force -o one.kifu one.kifu",
                              "kifu-tag .",
                              "kifu-tag --stats .",
                              "kifu-report -d site .",
                              "kifu-find --position one.kifu@1 . | cut -c 40-",
                              "kifu-find --pieces x .",
                              "kifu-diff one.kifu two.kifu",
                              "kifu-diff one.kifu bad.sgf",
                              "kifu-diff --copies .",
                              "kifu-edit --set black=x --rename '{black}' .",
                              "kifu-edit --set komi=x .",
                              "kifu-solve ."})
    expect_no_english(command);
}

TEST_F(Japanese, DataDoesNotFollowTheLocale) {
  write("a.sgf", "(;B[pd];W[pd])");
  const std::string commands =
      "(kifu-lint --format jsonl a.sgf; kifu-tag --format sgf a.sgf; kifu-info --format csv --group-by black a.sgf)";
  EXPECT_EQ(run("export LC_ALL=ja_JP.UTF-8; " + commands).out, run(commands).out);
}

TEST_F(Japanese, HintsAreInTheNotationOfTheRecordEvenAmongDrops) {
  write("a.kifu", "後手の持駒：なし\n+---------------------------+\n| ・ ・ ・ ・v玉 ・ ・ ・ ・|一\n" +
                      repeated("| ・ ・ ・ ・ ・ ・ ・ ・ ・|\n", 8) +
                      "+---------------------------+\n先手の持駒：金\n1 ５二銀打\n");
  EXPECT_THAT(run("kifu-lint a.kifu").out, HasSubstr("is ５二金打"));
}

TEST_F(Japanese, ATableOfGroupsHasNoEnglish) {
  write("a.sgf", "(;PB[甲]RE[B+R];B[aa])");
  const std::string table =
      run("kifu-info --lang ja --player 甲 --group-by game,side,outcome,ending,own_opening a.sgf").out;
  EXPECT_TRUE(contains(table, "投了"));
  EXPECT_TRUE(std::ranges::none_of(table, is_letter)) << table;
}

}  // namespace
}  // namespace kifu::testing
