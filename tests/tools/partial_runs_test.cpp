// A run over a part of an archive calls nothing clean that it has not looked at.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>

#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class PartialRuns : public Sandbox {
 protected:
  static std::string full_game() {
    std::string text = "(;GM[1]PB[ann]PW[bea]";
    for (char column = 'a'; column <= 's'; ++column) text += fmt::format(";B[{0}d];W[{0}p]", column);
    return text + ")\n";
  }

  void list_game(const std::string& path, int index) const {
    write("list", fmt::format(R"({{"path":"{}","index":{}}})", path, index));
  }

  Outcome find_copies(const std::string& arguments) const {
    return run("kifu-lint --only duplicate-game --format jsonl " + arguments);
  }

  Strings paths_in_shards(int count, const std::string& arguments) const {
    return run(fmt::format("for n in $(seq {0}); do kifu-lint --format jsonl --shard $n/{0} {1}; done", count,
                           arguments))
        .column("path");
  }
};

TEST_F(PartialRuns, DamageUnderAgainstIsNamed) {
  write("new.sgf", full_game());
  write("old/cut.sgf", full_game().substr(0, 90));
  Outcome outcome = find_copies("--against old new.sgf");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(contains(outcome.err, "old/cut.sgf:1:") && contains(outcome.err, "could not be compared"));

  run("tar cz new.sgf | head -c 90 >old/a.tgz");
  outcome = find_copies("--quiet --against old new.sgf");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(contains(outcome.err, "old/a.tgz"));
  EXPECT_EQ(run("kifu-lint --write-baseline known old && kifu-lint --baseline known --against old new.sgf").status, 0);

  run("rm old/*; ln -s nowhere old/b.sgf");
  outcome = find_copies("--against old new.sgf");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(contains(outcome.err, "cannot read old/b.sgf"));
}

TEST_F(PartialRuns, AgainstComparesWithTheRestOfAFile) {
  write("g/two.sgf", full_game() + full_game());
  list_game("g/two.sgf", 1);
  for (const char* paths : {"", "g", "./g/two.sgf"})
    EXPECT_EQ(find_copies(std::string{"--against g --games-from list "} + paths).column("index"), Strings{"1"});

  for (const char* name : {"1.sgf", "2.sgf"}) write(name, full_game());
  run("mkdir t && tar cf t/a.tar 1.sgf 2.sgf && echo 't/a.tar!1.sgf' >list");
  EXPECT_EQ(find_copies("--against ./t --files-from list").column("path"), Strings{"t/a.tar!1.sgf"});
  EXPECT_EQ(paths_in_shards(11, "--enable duplicate-game t"), Strings{});
  EXPECT_EQ(paths_in_shards(11, "--enable duplicate-game --against t t").size(), 2U);
}

TEST_F(PartialRuns, AListedMemberDoesNotNarrowAnArchiveThatIsNamedWhole) {
  for (const char* name : {"1.sgf", "2.sgf"}) write(name, bad_sgf);
  run("mkdir t && tar cf t/a.tar 1.sgf 2.sgf && echo 't/a.tar!1.sgf' >list");
  EXPECT_EQ(lint_paths("--files-from list t"), (Strings{"t/a.tar!1.sgf", "t/a.tar!2.sgf"}));
}

TEST_F(PartialRuns, AListedGameIsFoundUnderAnySpelling) {
  write("g/a.sgf", std::string{good_sgf} + bad_sgf);
  run("ln -s g link");
  list_game("g/a.sgf", 2);
  for (const std::string paths : {"./g", "g//a.sgf", "\"$PWD/g\"", "link/", "g/../g"})
    EXPECT_EQ(lint_paths("--games-from list " + paths).size(), 1U) << paths;
  write("h/\xFF.sgf", good_sgf);
  EXPECT_EQ(run("kifu-info --format jsonl h | kifu-info --format jsonl --games-from -").column("index"), Strings{"1"});
}

TEST_F(PartialRuns, AListedGameThatIsNotFoundIsNamed) {
  for (const char* name : {"g/a.sgf", "g/b.sgf", "h/c.sgf"}) write(name, good_sgf);
  list_game("g/a.sgf", 2);
  for (const std::string arguments : {"", "g", "h", "g --exclude b.sgf"}) {
    const Outcome outcome = run("kifu-info --games-from list " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_TRUE(contains(outcome.err, "g/a.sgf#2")) << arguments;
  }
  EXPECT_EQ(run("kifu-info --games-from list g --exclude a.sgf").status, 0);
  EXPECT_EQ(run("for n in 1 2 3; do kifu-lint --games-from list --shard $n/3 g; echo $?; done | sort").out,
            "0\n0\n2\n");
}

TEST_F(PartialRuns, OnlyOneOfThemGetsTheEntryOfARenamedFile) {
  write("g/old.sgf", bad_sgf);
  run("kifu-lint --write-baseline known g && mv g/old.sgf g/b.sgf");
  EXPECT_EQ(paths_in_shards(5, "--baseline known g"), Strings{});
  for (const char* name : {"g/c.sgf", "g/sub/d.sgf"}) write(name, bad_sgf);
  const Strings copies{"g/c.sgf", "g/sub/d.sgf"};
  EXPECT_EQ(lint_paths("--baseline known g"), copies);
  EXPECT_THAT(paths_in_shards(5, "--baseline known g"), ::testing::UnorderedElementsAreArray(copies));
  EXPECT_EQ(lint_paths("--baseline known g/b.sgf"), Strings{});
  EXPECT_EQ(lint_paths("--baseline known g/c.sgf"), Strings{"g/c.sgf"});
  EXPECT_EQ(lint_paths("--baseline known g/sub"), Strings{"g/sub/d.sgf"});
}

TEST_F(PartialRuns, AListedGameDoesNotTakeTheEntryOfItsNeighbour) {
  write("a.sgf", bad_sgf);
  run("kifu-lint --write-baseline known a.sgf");
  write("a.sgf", std::string{bad_sgf} + bad_sgf);
  for (const int index : {1, 2}) {
    list_game("a.sgf", index);
    EXPECT_EQ(run("kifu-lint --baseline known --games-from list").status, index - 1);
  }
}

TEST_F(PartialRuns, AGameThatWasNotComparedIsAWarning) {
  write("new.sgf", full_game());
  for (const char* text : {"(;GM[1]SZ[99];B[aa])", "(;GM[1];B["}) {
    write("old/a.sgf", text);
    EXPECT_TRUE(contains(find_copies("--against old new.sgf").err, "not compared")) << text;
    EXPECT_EQ(find_copies("--fail-on warning --against old new.sgf").status, 1) << text;
    EXPECT_EQ(run("kifu-lint --write-baseline known old && kifu-lint --fail-on warning --baseline known --against old "
                  "new.sgf")
                  .status,
              0);
  }
}

TEST_F(PartialRuns, JobsForSiblingFoldersShareNoEntry) {
  for (const std::string top : {"games/", ""}) {
    run("rm -rf games x y z known");
    write(top + "x/1.sgf", bad_sgf);
    run(fmt::format("kifu-lint --write-baseline known {0}x && mv {0}x {0}z", top));
    EXPECT_EQ(lint_paths("--baseline known " + top + "z"), Strings{});
    write(top + "y/2.sgf", bad_sgf);
    for (const char* path : {"y", "y/2.sgf"}) EXPECT_EQ(lint_paths("--baseline known " + top + path), Strings{});
    for (const char* path : {"z", "z/1.sgf"}) EXPECT_EQ(lint_paths("--baseline known " + top + path).size(), 1U);
  }
}

}  // namespace
}  // namespace kifu::testing
