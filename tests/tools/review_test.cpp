#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class Review : public Sandbox {
 protected:
  /// Each comment has Black's score after its move.
  void write_scored_game(const std::string& first_comments = "*#評価値=0\n") const {
    write("a.kifu", "先手：ann\n後手：bob\n開始日時：2020/03/04\n手数----指手--\n1 ７六歩(77)\n" + first_comments +
                        "2 ３四歩(33)\n*#評価値=600\n3 ２六歩(27)\n*#評価値=300\n4 ８四歩(83)\n*#評価値=450\n");
  }
  Outcome rows(const std::string& arguments) const { return run("kifu-review --format jsonl " + arguments); }
};

TEST_F(Review, ClassesShogiMovesByTheChanceThatTheyLose) {
  write_scored_game();
  const Outcome all = rows("--at-least inaccuracy a.kifu");
  EXPECT_EQ(all.column("class"), (Strings{"blunder", "mistake", "inaccuracy"}));
  EXPECT_EQ(all.column("loss"), (Strings{"23.1", "10.9", "5.7"}));
  EXPECT_EQ(all.column("after"), (Strings{"26.9", "62.2", "32.1"}));
  EXPECT_EQ(rows("a.kifu").column("play"), (Strings{"3c3d", "2g2f"}));
  EXPECT_EQ(rows("--player ann a.kifu").column("move"), Strings{"3"});
}

TEST_F(Review, NeverBlamesTheBestMove) {
  write_scored_game("*#評価値=0\n*#読み筋=△３四歩▲２六歩\n");
  EXPECT_EQ(rows("a.kifu").column("move"), Strings{"3"});
}

TEST_F(Review, ShowsTheBetterLineInAPlayersNotation) {
  write_scored_game("*#評価値=0\n*#読み筋=△８四歩▲２六歩\n");
  EXPECT_THAT(run("kifu-review a.kifu").out, AllOf(HasSubstr("at move 2, white (bob) played △３四歩: a blunder"),
                                                   HasSubstr("better: △８四歩 ▲２六歩")));
  EXPECT_THAT(run("kifu-review --lang ja a.kifu").out, HasSubstr("2手目、後手 (bob)の△３四歩: 悪手"));
}

TEST_F(Review, ClassesGoMovesByPoints) {
  write("a.sgf", "(;SZ[9];B[ee]SBKV[50]SBKS[0];W[aa]SBKV[51]SBKS[12.5];B[cc]SBKV[10]SBKS[10])");
  const Outcome outcome = rows("--at-least inaccuracy a.sgf");
  EXPECT_EQ(outcome.column("points"), Strings{"12.5"});
  EXPECT_EQ(outcome.column("class"), Strings{"blunder"});
  EXPECT_THAT(run("kifu-review a.sgf").out, HasSubstr("played A9 (?)"));
}

TEST_F(Review, FindsMatesWithoutEvaluations) {
  write("a.usi",
        "position sfen 4k4/9/4P4/9/9/9/P8/9/4K4 b G 1 moves 9g9f\n"
        "position sfen 4k4/p8/4P4/9/9/9/9/9/4K4 w G 1 moves 9b9c G*5b\n");
  const Outcome outcome = rows("a.usi");
  EXPECT_EQ(outcome.column("mate"), (Strings{"missed", "allowed"}));
  EXPECT_EQ(outcome.column("best").at(0), "G*5b");
  EXPECT_THAT(outcome.err, HasSubstr("2 games had no evaluations"));
}

TEST_F(Review, BlamesNoMoveForAMateThatCouldNotBeStopped) {
  write("a.usi", "position sfen 8k/p8/7GP/9/9/9/9/9/4K4 w G 1 moves 9b9c G*1b\n");
  EXPECT_EQ(rows("--at-least inaccuracy a.usi").out, "");
}

TEST_F(Review, SumsUpEachPlayer) {
  write_scored_game();
  write("b.kifu", "先手：ANN\n後手：cy\n開始日時：2020/04/04\n手数----指手--\n1 ７六歩(77)\n");
  const Outcome players = rows("--summary a.kifu");
  EXPECT_EQ(players.column("player"), (Strings{"ann", "bob"}));
  EXPECT_EQ(players.column("blunders"), (Strings{"0", "1"}));
  EXPECT_EQ(players.column("opening_loss"), (Strings{"10.9", "14.4"}));
  const Outcome months = rows("--summary --player ann --group-by month .");
  EXPECT_EQ(months.column("month"), (Strings{"2020-03", "2020-04"}));
  EXPECT_EQ(months.column("accuracy"), (Strings{"62.02", "null"}));
  EXPECT_EQ(months.column("unevaluated_games"), (Strings{"0", "1"}));
}

TEST_F(Review, LetsNoUnreviewedGameLookClean) {
  write("a.sgf", good_sgf);
  EXPECT_THAT(run("kifu-review a.sgf").out, HasSubstr("a.sgf: no evaluations"));
  write("b.sgf", "(;SZ[9];B[aa");
  EXPECT_EQ(run("kifu-review .").status, 1);
}

TEST_F(Review, RefusesWrongCalls) {
  write("a.sgf", good_sgf);
  for (const std::string options : {"--nodes 5", "--engine-option a=b", "--group-by month", "--engine ./absent",
                                    "--summary --group-by own_opening", "--engine ''"})
    EXPECT_EQ(run("kifu-review a.sgf " + options).status, 2) << options;
}

}  // namespace
}  // namespace kifu::testing
