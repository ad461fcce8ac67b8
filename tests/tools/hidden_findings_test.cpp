// No option, baseline or container hides a finding, and nothing is passed over in silence.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "analysis/rules/rules.hpp"
#include "base/strings.hpp"
#include "support/random.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;
using NothingIsHidden = Sandbox;

constexpr const char* allowed_ko =
    "(;SZ[9]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[bb]C[kifu-lint: allow ko];B[ee];W[ee])";

std::string many_double_moves(const std::string& more = "") {
  std::string text = "(;PB[a]PW[b]RE[B+R]";
  for (char column = 'a'; column < 'm'; ++column) text += fmt::format(";B[{0}a];B[{0}b];W[{0}j]", column);
  return text + more + ")";
}

TEST_F(NothingIsHidden, ByAnyChoiceOfRules) {
  Random random{5};
  write("in/allowed.sgf", allowed_ko);
  write("in/many.sgf", many_double_moves(";W[aa]"));
  write("in/branches.sgf", "(;SZ[9];B[aa]" + repeated("(;W[aa];B[bb])(;W[zz])", 40) + ")");
  for (const char* folder : {"sample_records/faulty", "sample_records/games"}) {
    for (const std::string& path : project_files(folder)) {
      std::string bytes = read_file(path);
      write("in/" + path.substr(path.rfind('/') + 1), bytes);
      bytes.erase(static_cast<std::size_t>(random.below(static_cast<int>(bytes.size()))), 12);
      write("in/damaged-" + path.substr(path.rfind('/') + 1), bytes);
    }
  }
  const std::string all = run("kifu-lint --format jsonl --nodes 500 --enable all in").out;
  for (int round = 0; round < 24; ++round) {
    std::set<std::string> chosen;
    std::string others;
    std::string listed;
    for (const std::string_view id : rule_ids()) {
      if (id == "undecided") continue;
      const bool is_chosen = chosen.empty() || (random.one_in(2 + round % 6) && !others.empty());
      if (is_chosen) chosen.emplace(id);
      (is_chosen ? listed : others).append(",").append(id);
    }
    std::string wanted;
    for (std::string_view lines = all; !lines.empty();) {
      const std::string_view line = take_field(lines, '\n');
      const auto finding = nlohmann::json::parse(line);
      // That note comes with the rule that its message starts with.
      const std::string rule = finding.at(finding.at("rule") == "undecided" ? "message" : "rule");
      const bool is_about_problems = rule.starts_with("the problem") && contains(listed, "problem-");
      if (is_about_problems || chosen.contains(rule.substr(0, rule.find(' ')))) wanted.append(line) += '\n';
    }
    const std::string options =
        round % 2 == 0 ? "--only " + listed.substr(1) : "--enable all --disable " + others.substr(1);
    EXPECT_EQ(run("kifu-lint --format jsonl --nodes 500 in " + options).out, wanted) << options;
  }
}

TEST_F(NothingIsHidden, BehindManyKnownWarnings) {
  write("a.sgf", many_double_moves());
  EXPECT_EQ(lint_paths("a.sgf").size(), 10U);
  run("kifu-lint --write-baseline known a.sgf");
  write("a.sgf", many_double_moves(";W[ss];B[rr]"));
  EXPECT_EQ(run("kifu-lint --format jsonl --baseline known a.sgf").column("move"), Strings{"37"});
}

TEST_F(NothingIsHidden, ByTheBaselineOfAnotherCut) {
  const std::string cut = std::string{good_sgf} + "(;GM[1];B[ee];W[cc]";
  write("a.sgf", cut);
  run("kifu-lint --write-baseline known a.sgf");
  for (const auto& [bytes, status] : {std::pair{"\n\n" + cut, 0}, {"", 1}, {"(;GM[1];B[ee]", 1}}) {
    write("a.sgf", bytes);
    EXPECT_EQ(run("kifu-lint --baseline known a.sgf").status, status) << bytes;
  }
}

TEST_F(NothingIsHidden, NorLostWhenPartOfABaselineIsWrittenAgain) {
  for (const char* name : {"a.sgf", "b.sgf", "c.sgf"}) write(name, bad_sgf);
  run("kifu-lint --write-baseline known . && rm c.sgf && kifu-lint --only ko --write-baseline known a.sgf");
  EXPECT_EQ(run("cut -f1 known | tail -n +2").out, "a.sgf\nb.sgf\n");
}

TEST_F(NothingIsHidden, AfterACompressedStreamOrInADamagedTar) {
  write("a.sgf", bad_sgf);
  for (const std::string packer : {"gzip", "bzip2"}) {
    run("pack=" + packer + "; { $pack <a.sgf; cat a.sgf; } >more; { $pack <a.sgf; head -c 99 /dev/zero; } >padded");
    EXPECT_EQ(run("kifu-lint --format jsonl more").column("rule"), (Strings{"occupied-point", "syntax"})) << packer;
    EXPECT_EQ(run("kifu-lint --format jsonl padded").column("rule"), Strings{"occupied-point"}) << packer;
  }
  run("cp a.sgf b.sgf; cp a.sgf c.sgf; tar cf a.tar a.sgf b.sgf c.sgf; printf X | dd of=a.tar bs=1 seek=1030 "
      "conv=notrunc");
  EXPECT_EQ(lint_paths("a.tar"), (Strings{"a.tar!a.sgf", "a.tar", "a.tar!c.sgf"}));
}

TEST_F(NothingIsHidden, WhereCompressedUtf16IsCutInsideACharacter) {
  write("a.csa", "V2.2\nPI\n+\n+7776FU\n'a note that goes on, and on, with many more words of no weight\n-3334FU\n");
  run("iconv -f UTF-8 -t UTF-16 a.csa | gzip >whole; for n in $(seq 9 48); do head -c -$n whole >$n.csa.gz; done");
  EXPECT_EQ(run("kifu-lint --concise *.gz | grep -c 'cut short'").out, "40\n");
}

TEST_F(NothingIsHidden, FromTheSummaryOfAnyTool) {
  for (const char* name : {"in/a.sgf", "in/b.txt", "in/.2019/c.sgf", "listed/d.sgf"}) write(name, good_sgf);
  run("ln -s ../listed in/link; ln in/a.sgf e.sgf; tar cf in/f.tar in/a.sgf e.sgf in/b.txt; echo listed >list");
  for (const std::string tool : {"lint", "info", "convert --to sgf", "tag", "report -d site"}) {
    EXPECT_THAT(
        run("kifu-" + tool + " in --files-from list").err,
        HasSubstr(
            "passed over 1 other file (in/b.txt), 1 hidden folder (in/.2019), 1 listed folder (listed), 1 link to a "
            "folder (in/link), 1 other member (in/f.tar!in/b.txt), "
            "1 link in an archive (in/f.tar!e.sgf); to read one, give its own path; to read a member, unpack it"));
  }
}

TEST_F(NothingIsHidden, ByAGlobThatMatchesPartOfAName) {
  for (const char* name : {"g/old.sgf", "g/a/b/old.sgf", "g/a/bold.sgf", "g/wow!old.sgf"}) write(name, bad_sgf);
  for (const std::string glob : {"'g/**/old.sgf'", "old.sgf", "'[o]l?.sgf'"})
    EXPECT_EQ(lint_paths("g --exclude " + glob), (Strings{"g/a/bold.sgf", "g/wow!old.sgf"})) << glob;
}

TEST_F(NothingIsHidden, ByTheUnicodeFormOfAName) {
  write("a.sgf", "(;CA[UTF-8]PB[ｲﾔﾏ ﾀﾞｲ]PW[Jose\u0301];B[ee])");
  for (const std::string name : {"イヤマダイ", "JOSÉ"})
    EXPECT_EQ(run("kifu-info --format jsonl a.sgf --player " + name).column("index"), Strings{"1"});
}

TEST_F(NothingIsHidden, AndSuggestionsAreForTheStatedSide) {
  write("a.sgf", "(;SZ[9]AB[ee]AW[cc]PL[W];W[dd])");
  EXPECT_THAT(run("kifu-tag --suggest 0 a.sgf").out, HasSubstr("white to play"));
  EXPECT_THAT(run("kifu-tag --suggest 1 a.sgf").out, HasSubstr("black to play"));
}

}  // namespace
}  // namespace kifu::testing
