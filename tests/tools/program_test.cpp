#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using Program = Sandbox;
using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST_F(Program, RunsTheToolOfItsFirstArgument) {
  write("info", bad_sgf);
  for (const std::string arguments : {"lint --from sgf info", "lint --help", "info --nonsense", "tag --describe man"}) {
    const Outcome by_argument = run("kifu " + arguments);
    const Outcome by_name = run("kifu-" + arguments);
    EXPECT_EQ(by_argument.status, by_name.status) << arguments;
    EXPECT_EQ(by_argument.out + by_argument.err, by_name.out + by_name.err) << arguments;
  }
  EXPECT_EQ(lint_paths("info --from sgf"), Strings{"info"});
}

TEST_F(Program, ListsEveryToolByItsJob) {
  const Outcome listing = run("kifu");
  EXPECT_EQ(listing.status, 0);
  EXPECT_THAT(listing.out, StartsWith("Check records:\n  kifu lint "));
  EXPECT_THAT(run("LC_ALL=ja_JP.UTF-8 kifu").out, StartsWith("棋譜を検査する:\n  kifu lint "));
  EXPECT_THAT(run("kifu --lang ja").out, StartsWith("棋譜を検査する:\n"));
  const std::string files = run(R"(cd "$SAMPLES/../tools" && ls *_tool.cpp | sed s/_tool.cpp// | sort)").out;
  for (const std::string call : {"kifu", "kifu --help", "kifu --describe man"})
    EXPECT_EQ(run(call + R"( | awk '/^  kifu [a-z]+  / { print $2 }' | sort)").out, files) << call;
  EXPECT_THAT(run("kifu --version").out, StartsWith("kifu 0."));
}

TEST_F(Program, SaysWhatIsWrongWithACall) {
  const Outcome mistyped = run("kifu covnert --to kif a.sgf");
  EXPECT_EQ(mistyped.status, 2);
  EXPECT_EQ(mistyped.err, "kifu: there is no tool 'covnert'; did you mean 'convert'?\nTry 'kifu --help'.\n");
  EXPECT_THAT(run("kifu games.sgf").err, HasSubstr("the tools are lint, convert,"));
  EXPECT_THAT(run("kifu --lang en lint").err, HasSubstr("put 'lint' before the options"));
}

TEST_F(Program, KnowsItsToolWhenCopiedOrLinked) {
  run(R"sh(mkdir bin && cp -a "$(command -v kifu-tag)" kifu-tag-old &&
      ln -s ../kifu-tag-old bin/first && ln -s first bin/second && ln -s "$(command -v kifu-lint)" check)sh");
  EXPECT_THAT(run("./kifu-tag-old --version").out, StartsWith("kifu-tag "));
  EXPECT_THAT(run("PATH=$PWD/bin:$PATH second --version").out, StartsWith("kifu-tag "));
  EXPECT_THAT(run("./check --version").out, StartsWith("kifu-lint "));
}

TEST_F(Program, CompletesToolsAndThenTheirOptions) {
  write("complete", R"sh(eval "$(kifu --describe bash)"
COMP_WORDS=(kifu con) COMP_CWORD=1; _kifu kifu con kifu; echo "${COMPREPLY[*]}"
COMP_WORDS=(kifu lint --conc) COMP_CWORD=2; _kifu kifu --conc lint; echo "${COMPREPLY[*]}")sh");
  EXPECT_EQ(run("bash complete").out, "convert\n--concise\n");
}

TEST_F(Program, GivesPowerShellItsToolsOptionsAndChoices) {
  const std::string of_lint = run("kifu lint --describe powershell").out;
  EXPECT_THAT(of_lint, HasSubstr("-CommandName kifu-lint, kifu-lint.exe "));
  EXPECT_THAT(of_lint, HasSubstr(" --concise "));
  EXPECT_THAT(of_lint, HasSubstr("-split '--describe') { $words = 'man bash zsh powershell' }"));
  EXPECT_THAT(run("kifu --describe powershell").out, HasSubstr("'kifu kifu-lint kifu-convert "));
}

TEST_F(Program, GivesZshOneWordForEachOption) {
  // These words are quoted alike in every shell.
  const Outcome strays = run(R"sh(_arguments() { printf '%s\n' "$@"; }
      eval "$(kifu info --describe zsh)" >words && grep -q -e --where words && grep -v '^[*]' words)sh");
  EXPECT_EQ(strays.status, 1);
  EXPECT_EQ(strays.out, "");
  EXPECT_THAT(read("words"), HasSubstr(":'COLUMN OP VALUE':"));
}

}  // namespace
}  // namespace kifu::testing
