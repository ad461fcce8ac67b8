#include <fmt/format.h>

#include <string>
#include <string_view>

#include "base/lines.hpp"
#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

/// Long enough to count as a duplicate whoever played it.
std::string long_game(char row, const std::string& more = "") {
  std::string text = "(;GM[1]CA[UTF-8]SZ[19]PB[青野一歩]PW[白川桂子]\n";
  for (char column = 'a'; column <= 'r'; ++column) text += fmt::format(";B[{0}{1}];W[{0}s]\n", column, row);
  return text + more + ")\n";
}

class GitWorkflow : public Sandbox {
 protected:
  void SetUp() override {
    // The hook as a user gets it: from a repository of its own.
    ASSERT_EQ(run(R"(git config --file gitconfig user.name t && git config --file gitconfig user.email t@example.org &&
        export GIT_CONFIG_GLOBAL=$PWD/gitconfig && mkdir -p tools/scripts archive && cd tools && git init -q &&
        cp "$SAMPLES/../.pre-commit-hooks.yaml" . && cp "$SAMPLES/../scripts/pre-commit-hook" scripts &&
        git add . && git commit -qm hook &&
        printf 'repos:\n- repo: %s\n  rev: %s\n  hooks:\n  - id: kifu-lint\n' "$PWD" $(git rev-parse HEAD) >../archive/.pre-commit-config.yaml)")
                  .status,
              0);
    write("archive/kifu.toml", "enable = [\"duplicate-game\"]\nfail-on = \"warning\"\nbaseline = \"ci/known.txt\"\n");
    write("archive/old/good.sgf", long_game('a'));
    write("archive/old/twin.sgf", long_game('b'));
    write("archive/old-b/twin.sgf", long_game('b'));
    write("archive/old/faulty.sgf", long_game('c', ";B[ac]"));
    const Outcome adopted = in_archive(
        "git init -q && kifu-lint --write-baseline ci/known.txt . && pre-commit install && git add . && git commit -qm "
        "adopt");
    ASSERT_EQ(adopted.status, 0) << adopted.out << adopted.err;
  }

  Outcome in_archive(const std::string& command) const {
    return run("export GIT_CONFIG_GLOBAL=$PWD/gitconfig PRE_COMMIT_HOME=$PWD/cache && cd archive && " + command);
  }

  static std::string recipe_command() {
    const std::string recipe = read_file(project_path("docs/recipes/github-changed.yml"));
    std::string_view command;
    Lines{std::string_view{recipe}.substr(recipe.find("git diff"))}.next(command);
    return std::string{command};
  }

  /// What the hook and then the recipe make of a change. One that either refuses is taken back.
  std::string verdicts_on(const std::string& change) const {
    const Outcome hook = in_archive(change + " && git add -A && git commit -qm change");
    if (hook.status != 0) in_archive("git commit -qm change --no-verify");
    const int recipe = in_archive(recipe_command() + "; status=$?; rm kifu.sarif; exit $status").status;
    if (hook.status != 0 || recipe != 0) in_archive("git reset -q --hard HEAD^");
    return fmt::format("{} {}", hook.status, recipe);
  }
};

TEST_F(GitWorkflow, RefusesExactlyTheChangesThatBringNewFindings) {
  write("good.sgf", long_game('d'));
  write("faulty.sgf", long_game('e', ";B[ae]"));
  write("conflict.sgf", long_game('a', "C[a\n<<<<<<< HEAD\nb\n=======\nc\n>>>>>>> topic\n]"));
  EXPECT_EQ(in_archive("pre-commit run --all-files").status, 0);
  EXPECT_EQ(verdicts_on("cp ../good.sgf ./-new.sgf"), "0 0");
  EXPECT_EQ(verdicts_on("cp ../faulty.sgf ."), "1 1");
  EXPECT_EQ(verdicts_on("cp old/good.sgf a-copy.sgf"), "1 1");
  EXPECT_EQ(verdicts_on("cp old/twin.sgf third.sgf"), "1 1");
  EXPECT_EQ(verdicts_on("git mv old/faulty.sgf old/renamed.sgf"), "0 0");
  EXPECT_EQ(verdicts_on("sed s/青野/赤木/ old/renamed.sgf >again.sgf"), "1 1");
  EXPECT_EQ(verdicts_on("git mv old moved"), "0 0");
  EXPECT_EQ(
      verdicts_on("sed s/UTF-8/Shift_JIS/ moved/renamed.sgf | iconv -f UTF-8 -t CP932 >x && mv x moved/renamed.sgf"),
      "0 0");
  EXPECT_EQ(verdicts_on("cp ../conflict.sgf moved/good.sgf"), "1 1");
  EXPECT_EQ(in_archive("pre-commit run --all-files").status, 0);
}

using Contributors = Sandbox;

TEST_F(Contributors, ABaselineOfDuplicatesHoldsForAnyOrderAndSubset) {
  for (const char* name : {"a.sgf", "b.sgf", "c.sgf"}) write(name, long_game('a'));
  run("kifu-lint --enable duplicate-game --write-baseline known .");
  write("d.sgf", long_game('a'));
  const std::string options = "--enable duplicate-game --baseline known ";
  for (const char* files : {"c.sgf b.sgf a.sgf", "b.sgf c.sgf", "c.sgf a.sgf", "b.sgf"})
    EXPECT_EQ(lint_paths(options + files), Strings{}) << files;
  EXPECT_EQ(lint_paths(options + "b.sgf d.sgf"), Strings{"d.sgf"});
  EXPECT_EQ(lint_paths(options + "--against . d.sgf"), Strings{"d.sgf"});
  EXPECT_EQ(lint_paths(options + "--against . a.sgf"), Strings{});
}

TEST_F(Contributors, AnEntryFollowsOnlyItsOwnGame) {
  write("a.sgf", "(;DT[2001-02-30];B[aa])");
  run("kifu-lint --write-baseline known a.sgf && mv a.sgf z.sgf");
  write("b.sgf", "(;DT[2001-02-30];B[jj])");
  EXPECT_EQ(lint_paths("--baseline known ."), Strings{"./b.sgf"});
}

TEST_F(Contributors, GitDamageIsNamedInEveryFormat) {
  const std::string conflict = "<<<<<<< HEAD\n=======\n>>>>>>> topic\n";
  write("a.kif", conflict + "▲７六歩\n");
  write("b.csa", "PI\n+\n" + conflict);
  write("c.jkf", "{\"header\":{},\n" + conflict + "\"moves\":[{}]}");
  write("d.ngf", conflict);
  for (const char* name : {"a.kif", "b.csa", "c.jkf", "d.ngf"})
    EXPECT_TRUE(contains(run(std::string{"kifu-lint --format github "} + name).out, "merge conflict")) << name;
  write("e.sgf", "(;C[\n=======\n<<<<<<< title >>>>>>>\n>>>>>>>>>>>>\n])");
  EXPECT_EQ(run("kifu-lint e.sgf").status, 0);
  for (const char* name : {"f.sgf", "f.zip", "f.sgf.gz"}) {
    write(name, "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n");
    EXPECT_TRUE(contains(run(std::string{"kifu-lint "} + name).out, "Git LFS")) << name;
  }
}

TEST_F(Contributors, AListInUtf16IsRead) {
  write("a.sgf", bad_sgf);
  for (const char* charset : {"UTF-16", "UTF-16LE", "UTF-16BE"})
    EXPECT_EQ(run(fmt::format("printf 'a.sgf\\r\\n' | iconv -t {} | kifu-lint --files-from -", charset)).status, 1)
        << charset;
}

TEST_F(Contributors, AreToldWhatToDo) {
  write("a.sgf", std::string{bad_sgf} + bad_sgf);
  EXPECT_EQ(run("kifu-lint a.sgf | grep -c 'explain occupied-point'").out, "1\n");
  EXPECT_EQ(run("kifu-lint --format github a.sgf | grep -c 'Check the point.*explain occupied-point'").out, "2\n");
  EXPECT_EQ(run("kifu-lint --lang ja a.sgf | grep -c 対処").out, "1\n");
  EXPECT_TRUE(contains(run("kifu-lint a.sgf 2>&1 | tail -1").out, "kifu-lint: allow occupied-point"));
}

TEST_F(Contributors, EachCommandOfTheManualRunsInAFreshFolder) {
  const std::string page = read_file(project_path("docs/ci.md"));
  int blocks = 0;
  for (const std::string fence : {"```sh\n", "```bash\n"}) {
    for (std::size_t at = page.find(fence); at != npos; at = page.find(fence, at + 1)) {
      const std::size_t begin = at + fence.size();
      const std::string folder = fmt::format("try{}", ++blocks);
      write(folder + "/commands", page.substr(begin, page.find("```", begin) - begin));
      const Outcome outcome =
          run("cd " + folder +
              R"( && cp -r "$SAMPLES" sample_records && HOME=$PWD SLURM_ARRAY_TASK_ID=1 bash -e commands)");
      // A shard may hold faulty samples, and says so with status 1.
      EXPECT_LE(outcome.status, fence == "```sh\n" ? 0 : 1) << read(folder + "/commands") << outcome.err;
      EXPECT_FALSE(contains_any(outcome.err, {"No such file", "not found"})) << outcome.err;
    }
  }
  EXPECT_GE(blocks, 4);
}

}  // namespace

}  // namespace kifu::testing
