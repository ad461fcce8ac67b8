#include <gmock/gmock.h>
#include <unistd.h>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;
class Inputs : public Sandbox {};

TEST_F(Inputs, FoldersAreWalkedInOrderForRecordsOnly) {
  for (const char* name :
       {"in/b.SGF", "in/a/z.sgf", "in/c d/[棋譜].sgfs", "in/notes.txt", "in/.git/x.sgf", "in/._b.sgf"})
    write(name, bad_sgf);
  EXPECT_EQ(lint_paths("in/"), (Strings{"in/a/z.sgf", "in/b.SGF", "in/c d/[棋譜].sgfs"}));
  EXPECT_EQ(lint_paths("in/notes.txt ./in/.git"), (Strings{"in/notes.txt", "./in/.git/x.sgf"}));
}

TEST_F(Inputs, OddNamesAreTakenAsTheyAre) {
  for (const char* name : {"[a,b]", "-x.sgf", "a=b.sgf", "in/caf\xE9.sgf"}) write(name, bad_sgf);
  EXPECT_EQ(lint_paths("'[a,b]' a=b.sgf in -- -x.sgf"), (Strings{"[a,b]", "a=b.sgf", "in/caf\\xe9.sgf", "-x.sgf"}));
}

TEST_F(Inputs, LinkLoopsAndFifosDoNotHangAWalk) {
  write("in/a.sgf", bad_sgf);
  ASSERT_EQ(run("cd in && ln -s .. loop && ln -s . folder.sgf && ln -s a.sgf b.sgf && mkfifo pipe.sgf").status, 0);
  EXPECT_EQ(lint_paths("in"), (Strings{"in/a.sgf", "in/b.sgf"}));
  EXPECT_EQ(run("cat in/a.sgf >in/pipe.sgf & kifu-lint --format jsonl in/pipe.sgf").column("path"),
            Strings{"in/pipe.sgf"});
}

TEST_F(Inputs, APathThatCannotBeOpenedDoesNotStopTheRest) {
  write("in/z.sgf", bad_sgf);
  const Outcome outcome =
      run("ln -s nowhere in/a.sgf && ln -s b.sgf in/b.sgf && kifu-lint --format jsonl missing.sgf in");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.column("path"), Strings{"in/z.sgf"});
  EXPECT_THAT(outcome.err, HasSubstr("cannot read missing.sgf: No such file or directory"));
  EXPECT_THAT(outcome.err, HasSubstr("3 paths could not be read"));
}

TEST_F(Inputs, NoRecordsIsAMistakeButAnEmptyFileIsAFinding) {
  write("in/notes.txt", "");
  EXPECT_EQ(run("kifu-lint in").status, 2);
  EXPECT_EQ(run("kifu-lint in/notes.txt").status, 1);
}

TEST_F(Inputs, ContentDecidesUnlessFlagsDo) {
  EXPECT_EQ(run("kifu-info --format jsonl - <\"$SAMPLES/games/central-rook.ki2\"").column("format"), Strings{"ki2"});
  EXPECT_EQ(run("cat \"$SAMPLES/games/tygem.gib\" | kifu-info --format jsonl -").column("path"), Strings{"-"});
  write("a.kif", "(;PB[\xE9])");
  EXPECT_EQ(run("kifu-info --format jsonl --encoding latin1 a.kif").column("black"), Strings{"é"});
  EXPECT_EQ(run("kifu-lint --from csa a.kif").status, 1);
}

TEST_F(Inputs, FilesFromTakesWhatGitPrints) {
  for (const char* name : {"a.sgf", "棋.sgf", "README.md"}) write(name, bad_sgf);
  write("list", "README.md\r\n\"\\346\\243\\213.sgf\"\n\ngone.txt\na.sgf");
  EXPECT_EQ(lint_paths("--files-from list"), (Strings{"棋.sgf", "a.sgf"}));
  EXPECT_EQ(run("printf 'a.sgf\\0' | kifu-lint --format jsonl --null --files-from -").column("path"), Strings{"a.sgf"});
  EXPECT_EQ(run("kifu-lint --files-from -").status, 0);
  EXPECT_EQ(run("kifu-lint --files-from missing").status, 2);
}

TEST_F(Inputs, ExcludeMatchesNamesAndPaths) {
  for (const char* name : {"in/a.sgf", "in/old/b.sgf", "in/bold/c.sgf"}) write(name, bad_sgf);
  for (const std::string glob : {"old", "old/", "in/old/*", "**/old/**", "b.*", "in/**/b.sgf"}) {
    EXPECT_EQ(lint_paths("--exclude '" + glob + "' in"), (Strings{"in/a.sgf", "in/bold/c.sgf"})) << glob;
  }
  EXPECT_EQ(run("kifu-lint --exclude '*.sgf' in in/a.sgf").status, 0);
}

TEST_F(Inputs, ShardsAreTheWholeWithNoOverlapWhereverTheFolderIs) {
  for (int number = 0; number < 20; ++number) write("in/" + std::to_string(number) + ".sgf", bad_sgf);
  ASSERT_EQ(run("tar cf all.tar in && mv all.tar in && cp -r in elsewhere").status, 0);
  Strings joined;
  for (const std::string shard : {"1/3", "2/3", "3/3"}) {
    const Strings part = lint_paths("--shard " + shard + " in");
    EXPECT_LT(part.size(), 25U);
    EXPECT_EQ(lint_paths("--shard " + shard + " elsewhere").size(), part.size());
    joined.insert(joined.end(), part.begin(), part.end());
  }
  EXPECT_EQ(joined.size(), 40U);
  EXPECT_THAT(joined, ::testing::UnorderedElementsAreArray(lint_paths("in")));
  EXPECT_EQ(run("kifu-lint --shard 1/1000 in").status, 0);
}

}  // namespace
}  // namespace kifu::testing
