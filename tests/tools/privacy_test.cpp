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

TEST_F(Published, NamesABrokenGameThatFailsTheFiltersWithoutItsText) {
  write("games/a.sgf", "(;SZ[9]PB[ann]C[chosen];B[ee];W[");
  write("games/b.sgf", "(;SZ[9]PB[PRIVATE]DT[PRIVATE];B[ee]C[PRIVATE];W[");
  write("games/c.csa", "V2.2\nN+PRIVATE\nPI\n+\n+7776FU\nPRIVATE\n");
  write("games/d.sgf", "(;GM[3]PB[PRIVATE];B[ee])");
  for (const std::string format : {"html", "markdown"})
    EXPECT_THAT(run("kifu-report --player ann -d site --format " + format + " games; grep -r '' site").out,
                ::testing::AllOf(HasSubstr("chosen"), HasSubstr("games/b.sgf"), Not(HasSubstr("PRIVATE"))));
}

TEST_F(Published, QuotesAndOffersNoMoreThanAPageShows) {
  write("games/a.sgf",
        "PRIVATE\n(;SZ[9]PB[ann]KM[6.5]RE[W+R]US[PRIVATE]\n;B[ee]C[well played, bob@exam\\\nple.org];W[ee])\nPRIVATE");
  write("games/b.kifu", "場所：PRIVATE\n先手：ann\n1 ７六歩(77)\n*a good start\n#C:\\PRIVATE\\b.kif\n2 ３四歩(35)\n");
  write("games/c.sgf", "PRIVATE\n(;SZ[9];B[");
  write("games/d.sgf", "(;SZ[9]DT[2020-01-02 PRIVATE];B[ee]AN[PRIVATE]LB[aa:good PRIVATE@example.org])");
  EXPECT_THAT(run("kifu-report --downloads -d site games; cat site/games/*").out,
              ::testing::AllOf(HasSubstr("well%20played"), HasSubstr("a%20good%20start"), HasSubstr("KM%5B6.5%5D"),
                               HasSubstr("RE%5BW%2BR%5D"), Not(HasSubstr("PRIVATE")), Not(HasSubstr("bob"))));
}

TEST_F(Published, MasksAddressesInTheNamesOfFiles) {
  write("games/carol@example.org.sgf", bad_sgf);
  write("games/later.sgf", bad_sgf);
  for (const std::string options : {"--downloads", "--format markdown"})
    EXPECT_THAT(
        run("kifu-report --enable all -d site " + options + " games carol@example.org.kif; grep -r '' site").out,
        ::testing::AllOf(HasSubstr("later.sgf"), Not(HasSubstr("carol"))));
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

TEST_F(Published, NamesNoFolderOfAMemberFromOutsideItsArchive) {
  write("PRIVATE/a.sgf", bad_sgf);
  run("mkdir games; tar cPf games/y.tar \"$PWD/PRIVATE/a.sgf\"; cd games; tar cPf z.tar ../PRIVATE/a.sgf");
  EXPECT_THAT(from("games"),
              ::testing::AllOf(HasSubstr("y.tar!a.sgf"), HasSubstr("z.tar!a.sgf"), Not(HasSubstr("PRIVATE"))));
}

TEST_F(Published, QuotesNoHiddenHeaderWhereverItStands) {
  write("games/a.sgf", "(;GM[1]SZ[9]PB[ann];US[PRIVATE]SO[PRIVATE];B[ee];AN[PRIVATE]W[ee])");
  write("games/b.jkf", R"({"header":{},"own":{"to":["PRIVATE"]},"moves":[{},{"move":{"from":{"x":7,"y":7},)"
                       "\n"
                       R"("to":{"x":7,"y":4},"piece":"FU","color":0,"by":"PRIVATE"}}],"time":"PRIVATE"})");
  EXPECT_THAT(from("games"), ::testing::AllOf(HasSubstr("W[ee]"), HasSubstr("piece"), Not(HasSubstr("PRIVATE"))));
}

TEST_F(Published, MasksTheFoldersOfPathsInComments) {
  write("games/a.kifu",
        "1 ７六歩(77)\n**Engines 0 C:\\My PRIVATE\\e.exe\n*#/home/PRIVATE/x\n*\\\\nas\\PRIVATE\\x\n2 ３四歩(35)\n");
  write("games/b.sgf",
        R"((;SZ[9]C[http://example.org/go/a and/or 1/2/3];B[ee]C[D:\PRIVATE\x];W[ee]C[D:\\PRIVATE\\x]))");
  EXPECT_THAT(
      run("kifu-report --downloads -d site games; cat site/games/*").out,
      ::testing::AllOf(HasSubstr("e.exe"), HasSubstr("example.org/go/a and/or 1/2/3"), Not(HasSubstr("PRIVATE"))));
}

TEST_F(Published, ADownloadKeepsTheEnding) {
  write("games/a.sgf", "(;SZ[9]RE[B+Illegal PRIVATE];B[ee])(;SZ[9]RE[adjourned PRIVATE];B[ee])");
  EXPECT_THAT(run("kifu-report --downloads -d site games; cat site/games/*").out,
              ::testing::AllOf(HasSubstr("RE%5BB%2BFoul"), HasSubstr("RE%5BSuspended"), Not(HasSubstr("PRIVATE"))));
}

}  // namespace
}  // namespace kifu::testing
