// Every tool prints a game as a.sgf#2, and takes that as a path.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class GameNames : public Sandbox {
 protected:
  GameNames() { write("a.sgf", game_of("ann") + game_of("bea") + game_of("cyd")); }

  static std::string game_of(std::string_view black) { return fmt::format("(;GM[1]SZ[9]PB[{}];B[cc];W[dd])\n", black); }
  Strings players_of(const std::string& arguments) const {
    return run("kifu-info --format jsonl " + arguments).column("black");
  }
};

TEST_F(GameNames, AToolPrintsTheNameThatItTakes) {
  for (const std::string tool :
       {"kifu-info", "kifu-tag", "kifu-find --pattern 'X./.O'", "kifu-solve --count", "kifu-edit --set white=zed"}) {
    const Outcome outcome = run(tool + " 'a.sgf#2'");
    EXPECT_EQ(outcome.status, 0) << tool;
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("a.sgf#2"), Not(HasSubstr("#1")), Not(HasSubstr("#3")))) << tool;
  }
  EXPECT_THAT(run("kifu-info 'a.sgf#2' 'a.sgf#3'").err, HasSubstr("2 games in 1 file"));
  EXPECT_THAT(run("kifu-report -d site 'a.sgf#2' && cat site/index.html").out,
              AllOf(HasSubstr("a.sgf#2"), Not(HasSubstr("ann"))));
}

TEST_F(GameNames, MembersAndTheirGamesAreTakenFromArgumentsAndLists) {
  write("dir/b.sgf", game_of("dee"));
  run("tar cf g.tar a.sgf dir/b.sgf && tar cf outer.tar g.tar a.sgf");
  EXPECT_EQ(players_of("'g.tar!dir/b.sgf'"), Strings{"dee"});
  EXPECT_EQ(players_of("'g.tar!dir/b.sgf' 'g.tar!a.sgf#3'"), (Strings{"cyd", "dee"}));
  EXPECT_EQ(players_of("'outer.tar!g.tar'").size(), 4U);
  write("list", "a.sgf#2\ndir/b.sgf\ng.tar!a.sgf#1\n");
  EXPECT_EQ(players_of("--files-from list"), (Strings{"bea", "dee", "ann"}));
}

TEST_F(GameNames, AFileOfThatVeryNameComesFirst) {
  write("a.sgf#2", game_of("eve") + game_of("fay"));
  EXPECT_EQ(players_of("'a.sgf#2'"), (Strings{"eve", "fay"}));
  EXPECT_EQ(players_of("'a.sgf#2#2'"), Strings{"fay"});
}

TEST_F(GameNames, ANamedGameDoesNotNarrowAFileThatIsTakenWhole) {
  for (const char* paths : {"'a.sgf#2' a.sgf", ". 'a.sgf#2'"}) EXPECT_EQ(players_of(paths).size(), 3U) << paths;
  EXPECT_EQ(run("kifu-info . 'a.sgf#4'").status, 2);
}

TEST_F(GameNames, AGameThatDoesNotExistIsStatus2) {
  write("dir/b.sgf", good_sgf);
  run("tar cf g.tar a.sgf");
  for (const char* name : {"a.sgf#4", "a.sgf#0", "gone.sgf#1", "g.tar!b.sgf", "g.tar!a.sgf#4", "g.tar#1", "dir#1"}) {
    const Outcome outcome = run(fmt::format("kifu-info '{}'", name));
    EXPECT_EQ(outcome.status, 2) << name;
    EXPECT_EQ(outcome.out, "") << name;
    EXPECT_THAT(outcome.err, HasSubstr(name));
  }
  for (const std::string tool : {"kifu-lint", "kifu-tag", "kifu-convert --to sgf", "kifu-diff --copies",
                                 "kifu-diff a.sgf", "kifu-solve", "kifu-report -d site", "kifu-edit --set white=zed"})
    EXPECT_EQ(run(tool + " 'a.sgf#4'").status, 2) << tool;
  EXPECT_EQ(run("echo 'a.sgf#4' | kifu-lint --files-from -").status, 2);
}

TEST_F(GameNames, WritingKeepsTheOtherGames) {
  const std::string before = read("a.sgf");
  for (const std::string command :
       {"kifu-convert -o a.sgf --force", "kifu-convert --to sgf -d . --force", "kifu-tag -o a.sgf --force"}) {
    for (const char* name : {" 'a.sgf#1'", " 'a.sgf#3'"}) {
      EXPECT_EQ(run(command + name).status, 2) << command;
      EXPECT_EQ(read("a.sgf"), before) << command;
    }
  }
  write("old.sgf", good_sgf);
  EXPECT_EQ(run("kifu-convert -o old.sgf --force 'a.sgf#1' 'a.sgf#4'").status, 2);
  EXPECT_EQ(read("old.sgf"), good_sgf);
  EXPECT_EQ(run("kifu-edit --write --set black=zed 'a.sgf#2'").status, 0);
  EXPECT_EQ(read("a.sgf"), game_of("ann") + game_of("zed") + game_of("cyd"));
}

TEST_F(GameNames, FixRepairsOnlyTheNamedGame) {
  const std::string faulty = "(;FF[4]GM[1]SZ[9]DT[2001/02/03];B[cc])\n";
  write("b.sgf", faulty);
  run("kifu-lint --enable nonstandard --fix b.sgf");
  const std::string repaired = read("b.sgf");
  ASSERT_NE(repaired, faulty);
  write("b.sgf", faulty + faulty + faulty);
  run("kifu-lint --enable nonstandard --fix 'b.sgf#2'");
  EXPECT_EQ(read("b.sgf"), faulty + repaired + faulty);
}

TEST_F(GameNames, ABaselineTreatsTheRunAsPartial) {
  write("b.sgf", std::string{bad_sgf} + good_sgf);
  run("kifu-lint --write-baseline known b.sgf");
  const std::string known = read("known");
  const auto message = run("kifu-lint --baseline known 'b.sgf#2'").err;
  EXPECT_TRUE(message.ends_with("0 known to the baseline\n")) << message;
  EXPECT_EQ(run("kifu-lint --write-baseline known 'b.sgf#2'").status, 2);
  EXPECT_EQ(read("known"), known);
  write("b.sgf", std::string{bad_sgf} + bad_sgf);
  EXPECT_EQ(run("kifu-lint --baseline known 'b.sgf#1'").status, 0);
  EXPECT_EQ(run("kifu-lint --baseline known 'b.sgf#2'").status, 1);
}

}  // namespace
}  // namespace kifu::testing
