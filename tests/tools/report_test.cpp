#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Reports : public Sandbox {
 protected:
  std::string page_count() const { return run("ls site/games | wc -l").out; }
};

TEST_F(Reports, GiveCleanGamesAPageOnlyInASmallRunOrWhenAsked) {
  write("a.sgf", repeated(good_sgf, 199) + bad_sgf);
  EXPECT_EQ(run("kifu-report -d site a.sgf").status, 1);
  EXPECT_EQ(page_count(), "200\n");
  write("a.sgf", repeated(good_sgf, 200) + bad_sgf);
  run("kifu-report -d site a.sgf");
  EXPECT_EQ(page_count(), "1\n");
  run("kifu-report --all -d site a.sgf");
  EXPECT_EQ(page_count(), "201\n");
}

TEST_F(Reports, AreTheSameForAnyNumberOfThreads) {
  write("a.sgf", repeated(std::string{good_sgf} + good_sgf + bad_sgf, 150));
  EXPECT_EQ(run("kifu-report -j1 -d one a.sgf \"$SAMPLES\"; kifu-report -j8 -d two a.sgf \"$SAMPLES\"; diff -r one two")
                .status,
            0);
}

TEST_F(Reports, RemoveOnlyTheirOwnStalePages) {
  write("a.sgf", bad_sgf);
  write("b.sgf", bad_sgf);
  write("site/games/mine-0123456789abcdef.html", "mine");
  run("kifu-report -d site a.sgf b.sgf; cp site/games/a-* site/games/copy.html; kifu-report --format markdown -d site "
      "b.sgf");
  EXPECT_THAT(
      run("cd site && find . -type f | sort").out,
      ::testing::MatchesRegex(
          "./games/b-sgf-[0-9a-f]{16}.md\n./games/copy.html\n./games/mine-0123456789abcdef.html\n./index.md\n"));
}

TEST_F(Reports, ReplaceNobodyElsesIndexAndNoReportAfterAWrongCall) {
  write("a.sgf", good_sgf);
  write("site/index.html", "mine");
  EXPECT_EQ(run("kifu-report -d site a.sgf").status, 2);
  EXPECT_EQ(run("cat site/*").out, "mine");
  EXPECT_EQ(run("kifu-report -d other a.sgf && mkdir empty && kifu-report -d other empty; kifu-report -d other typo; "
                "ls other/games | wc -l")
                .out,
            "1\n");
}

TEST_F(Reports, NamePagesApartAndInsideTheFolder) {
  write("x/a.sgf", bad_sgf);
  run("tar cPf a.tar --transform 's,^x,../..,' x/a.sgf x/a.sgf --hard-dereference; kifu-report -d site a.tar x/a.sgf "
      "x/a.sgf");
  EXPECT_EQ(page_count(), "4\n");
}

TEST_F(Reports, KeepTextFromARecordText) {
  write("<b>.sgf", "(;PB[</script><img src=x>]PW[[a\\](b) @me|{{data}}]RE[```];B[aa]C[</script><!--])");
  run("kifu-report -d site .; kifu-report -d md --format markdown .");
  const std::string html = run("cat site/index.html site/games/*").out;
  EXPECT_THAT(html, HasSubstr("&lt;/script&gt;&lt;img"));
  for (const char* markup : {"<img", "<b>", "<!--"}) EXPECT_THAT(html, Not(HasSubstr(markup)));
  const std::string markdown = read("md/index.md");
  EXPECT_THAT(markdown, HasSubstr(R"(| \</script\>\<img src=x\> | \[a\](b) @<!-- -->me\|{{data}} |)"));
  EXPECT_THAT(markdown, HasSubstr("````text\n"));
}

TEST_F(Reports, ListWhatCouldNotBeRead) {
  write("cut.sgf", "(;B[aa");
  EXPECT_EQ(run("kifu-report -d site cut.sgf missing.sgf").status, 2);
  const std::string index = read("site/index.html");
  EXPECT_THAT(index, HasSubstr("Could not be read (2)"));
  EXPECT_THAT(index, HasSubstr("missing.sgf: No such file"));
}

TEST_F(Reports, CountPiecesAgainstTheSet) {
  run("kifu-report -d site --format markdown \"$SAMPLES\"/faulty/piece-count.kifu");
  EXPECT_THAT(read("site/index.md"), HasSubstr("| rook | 1 | 1 | 1 | 3 ✖ | 2 |"));
}

TEST_F(Reports, TakeTheConfigurationTheFiltersAndTheLanguage) {
  write("a.sgf", "(;PB[kept];B[aa];W[aa])(;PB[other];B[aa];W[aa])");
  write("kifu.toml", "[severity]\noccupied-point = 'note'");
  EXPECT_EQ(run("kifu-report -d site --lang ja --player kept a.sgf").status, 0);
  EXPECT_EQ(page_count(), "1\n");
  EXPECT_THAT(run("cat site/games/*").out, HasSubstr("注記 · 石のある点への着手（occupied-point）"));
}

}  // namespace
}  // namespace kifu::testing
