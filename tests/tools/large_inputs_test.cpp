#include <fmt/format.h>

#include <string>

#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

/// The code for these cases keeps indexes, so that its cost follows the input. The results must not show that.
class LargeInputs : public Sandbox {
 protected:
  static std::string for_numbers(int count, std::string_view pattern) {
    std::string text;
    for (int number = 1; number <= count; ++number) text += fmt::format(fmt::runtime(pattern), number);
    return text;
  }

  void expect_refusal(const std::string& command, std::string_view reason) const {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_TRUE(contains(outcome.err, reason)) << command << ": " << outcome.err;
  }
};

TEST_F(LargeInputs, NumberedNamesFindTheFilesOfAnEarlierRunInAnyOrder) {
  write("out/unknown.sgf", "taken");
  write("out/unknown-3.sgf", "taken too");
  write("a.sgf", "(;C[1];B[ee])(;C[2];B[ee])(;C[2];B[ee])");
  write("b.sgf", "(;C[3];B[ee])(;C[2];B[ee])(;C[1];B[ee])(;C[2];B[ee])(;C[2];B[ee])");
  EXPECT_EQ(run("for f in a b; do kifu-convert --to sgf --name '{date}' -d out $f.sgf; done").status, 0);
  EXPECT_EQ(run("cd out && LC_ALL=C grep -o 'C\\[.\\]' unknown-*").out,
            "unknown-2.sgf:C[1]\nunknown-4.sgf:C[2]\nunknown-5.sgf:C[2]\nunknown-6.sgf:C[3]\nunknown-7.sgf:C[2]\n");
  EXPECT_EQ(read("out/unknown.sgf"), "taken");
}

TEST_F(LargeInputs, ARenamedFileKeepsItsNumberThatOthersHavePassed) {
  write("a.sgf", "(;PB[ann])");
  write("ANN.sgf", "(;PB[ann])");
  EXPECT_EQ(run("kifu-edit --rename '{black}' a.sgf ANN.sgf").out, "a.sgf -> ann-2.sgf\nANN.sgf -> ann.sgf\n");
}

TEST_F(LargeInputs, EachProblemOfABookGetsTheRootAndOnlyItsOwnNodes) {
  write("a.sgf", fmt::format("(;SZ[9]EV[Book]{})", for_numbers(300, "(;AB[aa]C[p{0}.](;B[bb]C[a{0}.])(;B[cc]))")));
  EXPECT_EQ(run("kifu-convert --split-variations --to sgf a.sgf | grep -o '\\(EV\\|C\\)\\[[^]]*' | tr -d '\\n'").out,
            for_numbers(300, "EV[BookC[p{0}.C[a{0}."));
}

TEST_F(LargeInputs, AWarningAboutALateProblemHasItsLineAndColumn) {
  write("a.sgf", fmt::format("(;CA[UTF-8]SZ[9]\r\n{}{}(;AB[aa];W[aa]))", for_numbers(400, "(;AB[aa]C[詰碁{}])\r\n"),
                             for_numbers(400, "(;AB[aa]C[詰{:03}])")));
  const std::string place = run("kifu-lint --concise a.sgf | cut -d' ' -f1 | tr -d '\\n'").out;
  EXPECT_EQ(place, "a.sgf:402:6410:");
  EXPECT_TRUE(contains(run("kifu-convert --split-variations --to sgf a.sgf").err, place));
}

TEST_F(LargeInputs, AliasesGiveEachGameOfATreeItsOwnName) {
  write("a.sgf", fmt::format("(;CA[UTF-8]{})", for_numbers(200, "(;PB[p{}];B[ee])")));
  write("names.csv", for_numbers(200, "p{0},棋士{0}\n"));
  EXPECT_EQ(run("kifu-edit --aliases names.csv --write a.sgf").status, 0);
  EXPECT_EQ(read("a.sgf"), fmt::format("(;CA[UTF-8]{})", for_numbers(200, "(;PB[棋士{}];B[ee])")));
}

TEST_F(LargeInputs, ABaselineFollowsEachOfManyLikeFindingsToItsOwnGame) {
  const std::string known = "(;DT[2001-02-30];B[aa])\n(;DT[2001-02-30];B[bb])\n";
  write("a.sgf", known + known);
  run("kifu-lint --write-baseline known a.sgf && rm a.sgf");
  write("b.sgf", fmt::format("(;DT[2001-02-30];B[cc])\n{0}{0}{0}", known));
  EXPECT_EQ(run("kifu-lint --baseline known --format jsonl b.sgf").column("index"), (Strings{"1", "6", "7"}));
}

TEST_F(LargeInputs, OneLongValueIsShownWholeAndWidensNoOtherRow) {
  const std::string event(5000, 'z');
  write("a.sgf", "(;EV[Cup])(;EV[League])");
  write("b.sgf", fmt::format("(;EV[{}])", event));
  const std::string table = run("kifu-info --group-by event a.sgf b.sgf").out;
  EXPECT_TRUE(table.starts_with(run("kifu-info --group-by event a.sgf").out));
  EXPECT_TRUE(contains(table, event));
}

TEST_F(LargeInputs, AListWithoutAnEndIsRefused) {
  write("a.sgf", "(;PB[ann])");
  for (const char* tool : {"kifu-info --files-from", "kifu-info --games-from", "kifu-edit a.sgf --aliases"}) {
    expect_refusal(fmt::format("{} /dev/zero", tool), "a line is past the limit of 8 MiB");
    expect_refusal(fmt::format("yes | tr -d '\\n' | {} -", tool), "a line is past the limit of 8 MiB");
  }
  expect_refusal("yes a,b | kifu-edit a.sgf --aliases -", "past its limit of 32 MiB");
  expect_refusal("yes a.sgf | kifu-info --files-from -", "past its limit of 256 MiB");
}

}  // namespace
}  // namespace kifu::testing
