// What is made for publishing holds nothing private.
#include <gmock/gmock.h>

#include <string>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Published : public Sandbox {
 protected:
  /// All that the reports and CI formats make of a path.
  std::string from(const std::string& path) const {
    const std::string arguments = " --enable all " + path;
    return run("kifu-report -d site" + arguments + "; kifu-report --format markdown -d summary" + arguments +
               "; for format in sarif junit github gitlab; do kifu-lint --format $format" + arguments +
               "; done; grep -r '' site summary")
        .out;
  }
};

TEST_F(Published, QuotesNoFileThatIsNoRecord) {
  write("games/a.sgf", "PRIVATE first line\nPRIVATE second line\n");
  write("games/b.csa", "PRIVATE diary\nN+PRIVATE\nV2\n");
  EXPECT_THAT(from("games"), ::testing::AllOf(HasSubstr("games/b.csa"), Not(HasSubstr("PRIVATE"))));
}

TEST_F(Published, NamesNoFolderAboveTheGivenPath) {
  write("home/alice/games/a.sgf", std::string{bad_sgf} + bad_sgf);
  for (const std::string path : {"\"$PWD/home/alice/games\" \"$PWD/home/alice/gone.sgf\"", "../work/home/alice/games/"})
    EXPECT_THAT(from(path), ::testing::AllOf(HasSubstr("games/a.sgf"), Not(HasSubstr("alice")))) << path;
}

TEST_F(Published, HoldsNoMailAddress) {
  write("games/a.ugf",
        "[Header]\nSize=9\nPlayerW=dan@home,5k,,dan@example.org\nDate=2020/02/30,10:00:00,,\n[Data]\nEE,B1,1,0\n");
  write("games/b.sgf", "(;PB[ann@example.org]DT[sent in by someone.long@example.org]C[bob@example.org];B[aa];W[aa])");
  EXPECT_THAT(from("games"), ::testing::AllOf(HasSubstr("dan@home"), Not(HasSubstr("@exam"))));
  EXPECT_THAT(run("kifu-convert --to sgf games/a.ugf").out,
              ::testing::AllOf(HasSubstr("PW[dan@home]"), Not(HasSubstr("example"))));
}

TEST_F(Published, StrippedCommentsTakeTheProseAroundATreeAlong) {
  write("a.sgf", std::string{"Dear Bob, keep this to yourself.\n"} + good_sgf);
  EXPECT_THAT(run("kifu-convert --to sgf a.sgf").out, HasSubstr("Dear Bob"));
  EXPECT_THAT(run("kifu-convert --strip comments --to sgf a.sgf").out, Not(HasSubstr("Bob")));
}

TEST_F(Published, StaysSmallForASmallRecordOfMuchSetup) {
  write("a.sgf", "(;SZ[52]" + repeated(";AB[aa:ZY];AE[aa:ZY]", 200) + ")");
  EXPECT_LT(run("kifu-report -d site a.sgf; cat site/games/*").out.size(), 3'000'000U);
  EXPECT_LT(run("kifu-convert --to sgf a.sgf").out.size(), 400'000U);
}

}  // namespace
}  // namespace kifu::testing
