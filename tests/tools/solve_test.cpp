#include "analysis/count/weak_groups.hpp"
#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class Solve : public Sandbox {
 protected:
  Strings column_of(const std::string& arguments, const std::string& key) const {
    return run("kifu-solve --format jsonl " + arguments).column(key);
  }
};

constexpr const char* gold_drop_mates = "position sfen 4k4/9/4P4/9/9/9/P8/9/4K4 b G 1";

TEST_F(Solve, ListsAMateThatWasLeftButNotOneThatWasKept) {
  write("left.usi", std::string{gold_drop_mates} + " moves 9g9f\n");
  EXPECT_EQ(column_of("--missed left.usi", "line"), Strings{R"(["G*5b"])"});
  EXPECT_EQ(column_of("--missed left.usi", "move"), Strings{"1"});
  write("kept.usi", "position sfen 8k/9/7+P1/9/9/9/9/9/4K4 b GP 1 moves P*1b 1a2a G*2b\n");
  EXPECT_EQ(column_of("--missed kept.usi", "move"), Strings{});
}

TEST_F(Solve, GoesOnAfterAPositionThatCannotBeSearched) {
  write("book.usi", "position sfen 9/9/4P4/9/9/9/9/9/4K4 b G 1\nposition sfen 4k4/9/4P4/4P4/9/9/9/9/9 b G 1\n" +
                        std::string{gold_drop_mates} + '\n');
  write("empty.sgf", "(;GM[1]SZ[19])");
  const Outcome outcome = run("kifu-solve --format jsonl book.usi empty.sgf");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.column("verdict").at(2), "mate");
  for (const char* cause : {"no king to mate", "the position is illegal", "--target"})
    EXPECT_TRUE(contains(outcome.err, cause)) << outcome.err;
}

TEST_F(Solve, SaysUnknownWhenTheNodesRunOut) {
  write("five.usi", "position sfen 4BS1bk/9/9/9/6GN1/9/9/9/9 b P 1\n");
  EXPECT_EQ(column_of("--nodes 1 five.usi", "verdict"), Strings{"unknown"});
}

TEST_F(Solve, GivesTheSameAnswersOnAnyNumberOfThreads) {
  for (const std::string job : {"", "--check", "--missed", "--count"}) {
    const std::string command = "kifu-solve --format jsonl --nodes 2000 $SAMPLES/games $SAMPLES/faulty " + job;
    const std::string alone = run(command + " -j 1").out;
    EXPECT_NE(alone, "");
    EXPECT_EQ(run(command + " -j 3").out, alone) << job;
  }
}

/// Two walls on a 9 by 9 board. Black has 4 columns behind its wall and white 3, and each has a dead stone.
std::string finished_game(const std::string& headers) {
  std::string moves;
  for (char row = 'a'; row <= 'i'; ++row) moves += std::string{";B[e"} + row + "];W[f" + row + ']';
  return "(;GM[1]SZ[9]KM[6.5]" + headers + moves + ";B[ia];W[aa];B[bb];W[hb];B[bh];W[hh];B[ce];W[he];B[];W[])";
}

TEST_F(Solve, CountsAGameByItsRules) {
  write("japanese.sgf", finished_game("RU[Japanese]"));
  EXPECT_EQ(column_of("--count japanese.sgf", "dead"), Strings{R"(["aa","ia"])"});
  EXPECT_EQ(column_of("--count japanese.sgf", "margin"), Strings{"2.5"});
  EXPECT_EQ(column_of("--count japanese.sgf", "sure"), Strings{"true"});
  write("chinese.sgf", finished_game("RU[Chinese]HA[0]"));
  EXPECT_EQ(column_of("--count chinese.sgf", "margin"), Strings{"2.5"});
}

TEST_F(Solve, GivesARangeOnlyWhereMovesAreLeftToPlay) {
  write("passed.sgf", finished_game(""));
  EXPECT_EQ(column_of("--count passed.sgf", "margin_low"), Strings{"2.5"});
  EXPECT_EQ(column_of("--count passed.sgf", "margin_high"), Strings{"2.5"});
  write("open.sgf", "(;GM[1]SZ[9]KM[6.5];B[ec];W[fc];B[ed];W[fd];B[ee];W[fe];B[ef];W[ff];B[eg];W[fg])");
  EXPECT_NE(column_of("--count open.sgf", "margin_low"), column_of("--count open.sgf", "margin_high"));
  EXPECT_TRUE(contains(run("kifu-solve --count open.sgf").out, ".5 to "));
}

TEST_F(Solve, LetsAnEngineFinishTheGame) {
  const auto engine_that_plays = [](const std::string& move) {
    return std::string{"--count --engine \"'" KIFU_SCRIPTED_ENGINE
                       R"(' katago says '{\"id\":\"@\",\"moveInfos\":[{\"move\":\")"} +
           move + R"(\",\"order\":0,\"visits\":4,\"winrate\":0.5,\"scoreLead\":0,\"pv\":[)" +
           (move == "pass" ? "" : R"(\")" + move + R"(\")") +
           R"(]}],\"rootInfo\":{\"winrate\":0.5,\"scoreLead\":0,\"visits\":4}}'" open.sgf)";
  };
  std::string record = finished_game("");
  write("open.sgf", record.erase(record.find(";B[];W[]"), 8));
  EXPECT_EQ(column_of(engine_that_plays("pass"), "margin"), Strings{"2.5"});
  const Outcome refused = run("kifu-solve " + engine_that_plays("E5"));
  EXPECT_EQ(refused.status, 1);
  EXPECT_TRUE(contains(refused.err, "not legal")) << refused.err;
}

/// A change that is meant to alter no search must keep this. Any other gives its reason, and the new values.
TEST_F(Solve, KeepsItsSignature) {
  write("mates.usi", "position sfen 4BS1bk/9/9/9/6GN1/9/9/9/9 b P 1\nposition sfen 9/8k/9/4s2R1/9/9/9/9/9 b S 1\n");
  write("life.sgf",
        "(;SZ[9]PL[B]AW[ac][bc][cc][dc][db][da]AB[ad][bd][cd][dd][ed][ec][eb][ea])"
        "(;SZ[19]PL[W]AW[bb][cb][db][eb]AB[bc][cc][dc][ec][fc][fb][gb][be])");
  EXPECT_EQ(run("kifu-solve --format csv mates.usi life.sgf | cut -d, -f3,5").out,
            "verdict,nodes\nno-mate,342\nmate,17\nkills,218\nfails,8687\n");
}

TEST_F(Solve, NamesEveryFirstMoveThatWorks) {
  write("five.sgf",
        "(;SZ[9]PL[W]AW[ac][bc][cc][cb][ca]AB[ad][bd][cd][dd][dc][db][da])(;SZ[9]PL[B]AW[ab][bb][cb][db][da]AB[ac][bc]["
        "cc][dc][ec][eb][ea])"
        "(;SZ[9]PL[W]AW[ab][bb][cb][db][eb][ea]AB[ac][bc][cc][dc][ec][fc][fb][fa][ba])");
  EXPECT_EQ(column_of("five.sgf", "moves"), (Strings{"[]", R"(["ba"])", R"(["ca"])"}));
  EXPECT_EQ(column_of("five.sgf", "has_every_move"), (Strings{"true", "true", "true"}));
}

TEST_F(Solve, SaysSoIfAGroupNeedsNoMove) {
  write("four.sgf", "(;PL[W]AB[fa][fb][ac][bc][cc][dc][ec][fc]AW[ea][ab][bb][cb][db][eb])");
  EXPECT_EQ(column_of("four.sgf", "line"), Strings{R"(["pass"])"});
}

TEST_F(Solve, LooksPastAGroupThatAlreadyLives) {
  write("two.sgf",
        "(;PL[W]AB[ea][ka][eb][kb][ac][bc][cc][dc][ec][fc][gc][hc][ic][jc][kc]"
        "AW[da][fa][ha][ja][ab][bb][cb][db][fb][gb][hb][ib][jb];W[aa]C[Correct])");
  EXPECT_EQ(column_of("two.sgf", "moves"), Strings{R"(["ba"])"});
}

TEST_F(Solve, TakesNoStrayStoneForTheGroup) {
  write("stray.sgf", "(;PL[W]AB[ea][eb][ac][bc][cc][dc][ec][fc][gb][ga]AW[ba][da][ab][bb][cb][db][fa])");
  EXPECT_EQ(column_of("stray.sgf", "verdict"), Strings{"lives"});
}

TEST_F(Solve, CallsNoGroupDeadThatOnlyDeadStonesEnclose) {
  write("game.sgf",
        "(;SZ[9]PL[W]AW[aa][ab][bb][ca][cb][ad:ed][ea:ec][ae:ie][ga:gd][ia][hb][ib][id]AB[ac:dc][da:db][ag:ig])");
  EXPECT_NE(column_of("game.sgf --target A9", "verdict"), Strings{"fails"});
}

TEST_F(Solve, StatesNoKillThatFailsWithMoreRoom) {
  write("open.sgf", "(;SZ[13]PL[B]AB[ec][ad][cd][dd]AW[da][ac][bc][cc][dc];B[ab]C[Correct])");
  EXPECT_EQ(column_of("open.sgf", "verdict"), Strings{"unknown"});
}

TEST_F(Solve, TakesNoOuterWallForATarget) {
  write("wall.sgf", "(;PL[W]AB[ea][eb][ac][bc][cc][dc][ec]AW[da][ab][bb][cb][db])");
  EXPECT_TRUE(contains(run("kifu-solve wall.sgf --target A17").err, "is not enclosed"));
}

TEST_F(Solve, IsNotSureOfAGameThatHasJustBegun) {
  write("begun.sgf", "(;KM[6.5];B[dd];W[pp];B[dp];W[pd])(;KM[6.5];B[dd];W[pp])");
  EXPECT_EQ(column_of("--count begun.sgf", "sure"), (Strings{"false", "false"}));
}

TEST_F(Solve, AddsNoMoveToSaveAStoneInsideItsOwnTerritory) {
  std::string record = finished_game("RU[Japanese]");
  write("atari.sgf", record.replace(record.find(";B[];W[]"), 8, ";B[ai];W[bi]"));
  EXPECT_EQ(column_of("--count atari.sgf", "dead"), Strings{R"(["aa","ia","bi"])"});
  EXPECT_EQ(column_of("--count atari.sgf", "margin"), Strings{"2.5"});
}

TEST_F(Solve, AddsTheMoveThatACornerNeedsOnceItsOutsideLibertiesAreFilled) {
  // Black has six points in a rectangle, which die in the corner when the group has no other liberty.
  const std::string black = "da db ac bc cc dc ag bg cg dg eg fg gg hg ig";
  const std::string white = "fa fb fc ec ad bd cd dd ed af bf cf df ef ff gf hf if";
  std::string record = "(;GM[1]SZ[9]KM[0.5]RU[Japanese]";
  for (std::size_t at = 0; at < white.size(); at += 3)
    record += ";B[" + (at < black.size() ? black.substr(at, 2) : "") + "];W[" + white.substr(at, 2) + ']';
  write("corner.sgf", record + ')');
  EXPECT_TRUE(contains(run("kifu-solve --count corner.sgf").out, "black: 23 territory"));
}

TEST_F(Solve, TakesABentFourInTheCornerForDead) {
  const std::string corner = "(;GM[1]SZ[9]AW[ea][bb:eb][ac:bc][ag:ig]AB[fa:fb][cc:fc][ad:cd][af:if]";
  write("bent.sgf", corner + "[aa:ca];B[];W[])");
  EXPECT_EQ(column_of("--count bent.sgf", "dead"), Strings{R"(["ea","bb","cb","db","eb","ac","bc"])"});
  write("alive.sgf", corner + "[aa];B[];W[])");
  EXPECT_EQ(column_of("--count alive.sgf", "dead"), Strings{R"(["aa"])"});
}

TEST_F(Solve, IsNotSureOfAnUnfinishedGame) {
  write("opening.sgf", "(;GM[1]SZ[19]KM[6.5];B[pd];W[dp];B[pq];W[dd];B[fq];W[cn];B[jp];W[qo])");
  EXPECT_EQ(column_of("--count opening.sgf", "sure"), Strings{"false"});
}

TEST_F(Solve, SaysWhenAResultLacksTheKomi) {
  write("right.sgf", finished_game("RE[B+2.5]"));
  write("wrong.sgf", finished_game("RE[B+9]"));
  EXPECT_EQ(lint_paths("--only unlikely-score right.sgf wrong.sgf"), Strings{"wrong.sgf"});
  EXPECT_TRUE(contains(run("kifu-lint --only unlikely-score wrong.sgf").out, "just the komi"));
}

/// From a diagram in the signs of `GameCount::marked_rows`, nine points wide.
go::GameCount count_of_diagram(std::string_view rows) {
  go::GameCount count{.size = {9, static_cast<int>(rows.size() + 1) / 10}};
  for_each_point(whole_board(count.size), [&](go::Point point) {
    const std::size_t sign = std::string_view{"XO+-ox"}.find(rows[point.y * 10U + point.x]);
    go::Holdings& side = count.holdings.at(sign % 2);
    std::array{&side.living, &side.territory, &side.captives}.at(sign / 2)->add(point);
  });
  return count;
}

TEST(WeakGroups, HangTogetherOverADiagonalUnlessItIsCut) {
  EXPECT_TRUE(one_group_could_change(count_of_diagram("OOO+X++++/XXXOOOX++/++XXXXX++"), 12));
  EXPECT_FALSE(one_group_could_change(count_of_diagram("OOOXX++++/XXXOOOX++/++XXXXX++"), 12));
}

TEST(WeakGroups, ExplainOnlyADifferenceOfTheirOwnSizeAndSide) {
  const go::GameCount small_corner = count_of_diagram("-O-OX++++/OOOOX++++/XXXXX++++/+++++++++");
  EXPECT_TRUE(one_group_could_change(small_corner, 16));
  EXPECT_FALSE(one_group_could_change(small_corner, 7));
  EXPECT_FALSE(one_group_could_change(small_corner, -16));
  const go::GameCount dead_stones = count_of_diagram("+ooo+X+++/+ooo+X+++/XXXXXX+++/+++++++++");
  EXPECT_TRUE(one_group_could_change(dead_stones, -14));
  EXPECT_FALSE(one_group_could_change(dead_stones, 14));
}

TEST_F(Solve, WorksAsTheManualSays) {
  std::string shown;
  for (const Outcome& outcome : run_manual("docs/solve.md")) shown += outcome.out;
  for (const char* part :
       {"problem-cooked", "fault [longer-defence]", "sgf: sound", "and missed", "unlikely-score", "kills at B9"})
    EXPECT_TRUE(contains(shown, part)) << part << '\n' << shown;
}

}  // namespace
}  // namespace kifu::testing
