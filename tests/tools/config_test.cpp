#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr const char* black_twice = "(;B[pd];W[dp];B[pp];B[dd])";

using Configuration = Sandbox;

TEST_F(Configuration, IsFoundUpwardAndItsGlobsStartFromItsFolder) {
  write("kifu.toml",
        "exclude = ['games/old']\n[[overrides]]\nfiles = ['games/problems/*.sgf']\ndisable = ['occupied-point']\n");
  for (const char* name : {"games/a.sgf", "games/old/b.sgf", "games/problems/c.sgf"}) write(name, bad_sgf);
  EXPECT_THAT(lint_paths("."), ElementsAre("./games/a.sgf"));
  EXPECT_THAT(run("cd games && kifu-lint --format jsonl . old/b.sgf").column("path"), ElementsAre("./a.sgf"));
  EXPECT_EQ(lint_paths("--no-config .").size(), 3U);
}

TEST_F(Configuration, SetsSeveritiesAndFlagsWin) {
  write("kifu.toml", "disable = ['all']\nenable = ['double-move']\n[severity]\ndouble-move = 'error'\n");
  write("a.sgf", black_twice);
  write("b.sgf", bad_sgf);
  const Outcome outcome = run("kifu-lint --format jsonl .");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.column("severity"), ElementsAre("error"));
  EXPECT_THAT(lint_paths("--disable double-move --enable occupied-point ."), ElementsAre("./b.sgf"));
  write("strict.toml", "fail-on = 'warning'");
  EXPECT_EQ(run("kifu-lint --config strict.toml a.sgf").status, 1);
  EXPECT_EQ(run("kifu-lint --config strict.toml --fail-on error a.sgf").status, 0);
}

TEST_F(Configuration, GivesDefaultsThatARecordCanOverrule) {
  write("kifu.toml", "go-rules = 'NZ'\nencoding = 'Big5'\n");
  write("a.sgf", "(;AW[ba][ab];B[aa])");
  write("b.sgf", "(;RU[Japanese]AW[ba][ab];B[aa])");
  EXPECT_THAT(lint_paths("."), ElementsAre("./b.sgf"));
  write("c.sgf", encoded("(;RE[棋])", "BIG5"));
  write("d.sgf", "(;RE[棋])");
  EXPECT_THAT(run("kifu-lint --format jsonl c.sgf d.sgf").column("message"), ::testing::Each(HasSubstr("'棋'")));
}

TEST_F(Configuration, NamesAFaultWithItsLineAndTheNearestName) {
  write("a.sgf", good_sgf);
  const auto refusal = [this](std::string_view text) {
    write("kifu.toml", text);
    const Outcome outcome = run("kifu-lint a.sgf");
    EXPECT_EQ(outcome.status, 2) << text;
    return outcome.err;
  };
  EXPECT_EQ(refusal("\nexlude = []"), "kifu-lint: kifu.toml:2:1: there is no key 'exlude'; did you mean 'exclude'?\n");
  EXPECT_THAT(refusal("disable = [\n 'double-pwan']"),
              HasSubstr("kifu.toml:2:2: there is no rule 'double-pwan'; did you mean 'double-pawn'?"));
  EXPECT_THAT(refusal("[[overrides]]\nenable = []"), HasSubstr("needs 'files'"));
  EXPECT_THAT(refusal("enable = 'ko'"), HasSubstr("must be a list"));
  EXPECT_THAT(refusal("enable = ["), HasSubstr("kifu.toml:1:"));
}

using AllowComment = Sandbox;

TEST_F(AllowComment, SilencesOneRuleAtOneMove) {
  write("a.sgf", "(;B[aa](;W[aa]C[kifu-lint: allow ko, occupied-point])(;W[aa]C[kifu-lint: allow ko])(;W[aa]))");
  EXPECT_THAT(run("kifu-lint --format jsonl a.sgf").column("variation"), ElementsAre("1", "2"));
  write("a.kifu",
        "開始日時：2024/02/30\n*kifu-lint: allow bad-header\n1 ５五歩打\n*a joke (kifu-lint: allow illegal-drop)\n");
  write("a.csa", "PI\n+\n+7776FU\n'kifu-lint: allow result-mismatch\n%TSUMI\n");
  EXPECT_THAT(lint_paths("a.kifu a.csa"), IsEmpty());
}

TEST_F(AllowComment, HidesNoLaterFault) {
  write("a.sgf", "(;B[pd];W[dd];W[pp]C[kifu-lint: allow double-move];B[aa];B[cc])");
  write("b.sgf", "(;AW[ba][ab];B[aa]C[kifu-lint: allow suicide];W[ba])");
  write("c.csa",
        "'kifu-lint: allow double-pawn\nP+55FU57FU00FU\nP-11OU\n+\n+0053FU\n'kifu-lint: allow double-pawn\n-1113OU\n");
  const Outcome outcome = run("kifu-lint --format jsonl .");
  EXPECT_THAT(outcome.column("rule"), ElementsAre("double-move", "occupied-point", "illegal-move"));
  EXPECT_THAT(outcome.column("move"), ElementsAre("5", "2", "2"));
}

class Baselines : public Sandbox {
 protected:
  void SetUp() override {
    write("games/a.kif", old_game);
    write("games/b.sgf", bad_sgf);
    ASSERT_EQ(run("mkdir ci && kifu-lint --write-baseline ci/known.txt games").status, 0);
  }

  std::string old_game = "先手：羽生善治\n1 ７六歩(77)\n2 ５五歩打\n";
};

TEST_F(Baselines, KeepTheFormThatUsersHaveStored) {
  const std::string shogi = "# kifu-lint baseline, version 1\n../games/a.kif\tillegal-drop\t30a3bdd89fda3b60\tmove 2";
  const std::string go = "\n../games/b.sgf\toccupied-point\t6a64de298ba194e0\tmove 2";
  EXPECT_EQ(read("ci/known.txt"), shogi + "\tgame 7d0dd794b7ddcd56" + go + "\tgame 65e8c2adc88fd3e9\n");
  write("ci/known.txt", shogi + go + '\n');
  EXPECT_EQ(run("mv games/b.sgf games/c.sgf && kifu-lint --baseline ci/known.txt games").status, 0);
}

TEST_F(Baselines, HideKnownFindingsWhereverTheLinesAndTheWorkingFolderAre) {
  write("games/a.kif", encoded(replaced("# 追加\n" + old_game, "\n", "\r\n"), "CP932"));
  write("games/b.sgf", std::string{good_sgf} + bad_sgf);
  const Outcome outcome = run("cd games && kifu-lint --baseline ../ci/known.txt \"$PWD\"");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "Checked 3 games in 2 files: no findings; 2 known to the baseline\n");
}

TEST_F(Baselines, LetNewFindingsFail) {
  write("games/b.sgf", std::string{bad_sgf} + bad_sgf);
  write("games/c.sgf", bad_sgf);
  write("kifu.toml", "baseline = 'ci/known.txt'");
  EXPECT_THAT(lint_paths("games"), ElementsAre("games/b.sgf", "games/c.sgf"));
}

TEST_F(Baselines, CountOnlyTheEntriesThatAreKnownToBeGone) {
  write("games/b.sgf", good_sgf);
  EXPECT_THAT(run("kifu-lint --baseline ci/known.txt games/b.sgf").err,
              HasSubstr("; 1 baseline entry no longer occurs"));
  EXPECT_THAT(run("rm games/a.kif; kifu-lint --baseline ci/known.txt games").err,
              HasSubstr("; 2 baseline entries no longer occur"));
}

TEST_F(Baselines, AreNeverMistakenForOtherFiles) {
  EXPECT_EQ(run("kifu-lint --write-baseline games/a.kif games/b.sgf").status, 2);
  EXPECT_EQ(read("games/a.kif"), old_game);
  EXPECT_THAT(run("kifu-lint --baseline games/a.kif games").err, HasSubstr("games/a.kif:1:1: this is not a baseline"));
  EXPECT_THAT(run("echo junk >>ci/known.txt; kifu-lint --baseline ci/known.txt games").err,
              HasSubstr("known.txt:4:1:"));
}

}  // namespace
}  // namespace kifu::testing
