#include <string>
#include <utility>

#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class Find : public Sandbox {
 protected:
  void SetUp() override {
    write("g/a.sgf", "(;PB[Ann]BR[3k]PW[Bo]WR[2d]KM[6.5]DT[2001-02-03]RE[B+R]PC[To\\]wn];B[dd];W[fc];B[cf])");
    write("g/b.sgf", "(;PB[Bo]BR[9p]PW[Ann]KM[7]DT[2002]RE[B+2.5];B[pp];W[qn];B[nq](;W[aa])(;W[jj]))");
    write("g/c.sgf", "(;PB[Cy(1729)]PW[Ann]RE[W+R];B[jj];W[dp];B[cn];W[pd])(;SZ[9];B[ee])");
    write("g/d.csa", "N+Ann\nN-Di\nPI\n+\n'black_rate:Ann+0f:3382.0\n+7776FU\n-3334FU\n+2726FU\n%TORYO\n");
  }

  Strings chosen_by(const std::string& options) const {
    return run("kifu-info --format jsonl g " + options).column("black");
  }
};

TEST_F(Find, GivesTheFirstHitOfEachGameAndItsNextMove) {
  EXPECT_EQ(run("kifu-find --position g/a.sgf@2 --region aa:ii --format csv g").out,
            "path,index,variation,move,next\ng/a.sgf,1,0,2,cf\ng/b.sgf,1,0,2,nq\n");
  EXPECT_EQ(run("kifu-find --position g/a.sgf@2 --region aa:ii --swap-colors --format jsonl g").column("next"),
            (Strings{"cf", "nq", "pd"}));
  EXPECT_EQ(run("kifu-find --pieces '▲７六歩 △34歩' --format jsonl g").column("next"), Strings{"2g2f"});
  EXPECT_EQ(run("kifu-find --pieces P2f --format jsonl g").column("next"), Strings{"null"});
  EXPECT_EQ(run("kifu-find --pattern XXX g").status, 0);
}

TEST_F(Find, TurnsContinuationsToTheQuery) {
  EXPECT_EQ(run("kifu-find --position g/a.sgf@2 --region aa:ii --swap-colors --next --format csv g").out,
            "play,games,black_wins,white_wins,draws,first_date,last_date,color,times\n"
            "cf,2,2,0,0,2001-02-03,2002,black,2\nelsewhere,1,1,0,0,,,,1\n");
  EXPECT_EQ(run("kifu-find --position g/a.sgf@1 --next --format jsonl g").column("games"), Strings{"2"});
  const std::string text = run("kifu-find --position g/a.sgf@2 --region aa:ii g").out;
  EXPECT_TRUE(contains(text, "g/a.sgf: Ann vs Bo, 2001-02-03, after move 2, then C14\n")) << text;
  EXPECT_TRUE(contains(text, "14 | . . a . .") && contains(text, "a  C14")) << text;
}

TEST_F(Find, CountsEachPlaceAndItsNextMoveHoweverLate) {
  write("late.sgf", "(;RE[B+R];B[pd];W[dp];B[jj];W[qf];B[fq];W[dd])");
  const Outcome rows = run("kifu-find --position Q16 --region L19:T11 --swap-colors --next --format jsonl late.sgf");
  EXPECT_EQ(rows.column("play"), (Strings{"nc", "end"}));
  EXPECT_EQ(rows.column("color"), (Strings{"white", "null"}));
  EXPECT_EQ(rows.column("games"), (Strings{"1", "1"}));
  EXPECT_EQ(rows.column("times"), (Strings{"2", "1"}));
}

TEST_F(Find, TakesAListOfMoves) {
  for (const std::string moves :
       {"7g7f 3c3d", "startpos moves 7g7f 3c3d", "position startpos moves 7g7f 3c3d", "▲７六歩 △３四歩"})
    EXPECT_EQ(run("kifu-find --format jsonl g --position '" + moves + "'").column("next"), Strings{"2g2f"}) << moves;
  for (const std::string moves : {"D16 F17", "d16, f17", "dd fc", "B[dd];W[fc]", "(;B[dd];W[fc])"})
    EXPECT_EQ(run("kifu-find --format jsonl g --position '" + moves + "'").column("next"), (Strings{"cf", "nq"}))
        << moves;
  for (const std::string moves : {"7g7f 3c3e", "7g7f nonsense", "D16 D16", "D16 I3", "▲７六歩 △３五歩", "▲７六歩 あ"})
    EXPECT_EQ(run("kifu-find g --position '" + moves + "'").status, 2) << moves;
}

TEST_F(Find, PlaysThroughAnAllowedFoul) {
  write("ko.sgf", "(;SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb]C[kifu-lint: allow ko];B[dd])");
  EXPECT_EQ(run("kifu-find --position ko.sgf --format jsonl ko.sgf").column("move"), Strings{"3"});
}

TEST_F(Find, PointsAtTheFaultOfAQuery) {
  for (const auto& [query, message] : {std::pair{"--pattern XO/X", "row 2 has 1 points"},
                                       {"--pattern XO/Xq", "row 2, point 2"},
                                       {"--pattern 'X#X'", "straight edge"},
                                       {"--position g/a.sgf@9", "only 3 moves"},
                                       {"--position g/c.sgf", "several games"},
                                       {"--position g/a.sgf --region aa:zz", "19x19"},
                                       {"--position nothing.sgf@3", "no file"},
                                       {"--pieces 'K2h Z1a'", "'Z1a'"},
                                       {"", "one query"}}) {
    const Outcome outcome = run(std::string{"kifu-find g "} + query);
    EXPECT_EQ(outcome.status, 2) << query;
    EXPECT_TRUE(contains(outcome.err, message)) << outcome.err;
  }
  EXPECT_EQ(run("kifu-find --position 'g/c.sgf#2' --format jsonl g").column("index"), Strings{"2"});
}

TEST_F(Find, WhereComparesEachColumnInItsOwnWay) {
  EXPECT_EQ(chosen_by("--where 'komi>=6.5' --where 'black != BO'"), Strings{"Ann"});
  EXPECT_EQ(chosen_by("--where 'black_rank > 7d'"), Strings{"Bo"});
  EXPECT_EQ(chosen_by("--where 'black_rank < 1k'"), Strings{"Ann"});
  EXPECT_EQ(chosen_by("--where 'date <= 2001'"), Strings{"Ann"});
  EXPECT_EQ(chosen_by("--where 'size = 9' --game go"), Strings{"null"});
  EXPECT_EQ(chosen_by("--where 'black_rating = 1729,3382'"), (Strings{"Cy(1729)", "Ann"}));
  EXPECT_EQ(chosen_by("--where 'header:PC ~ o]W'"), Strings{"Ann"});
  EXPECT_EQ(chosen_by("--player ann --where 'outcome = loss'"), Strings{"Bo"});
  for (const auto& [condition, message] : {std::pair{"komy = 1", "'komi'"},
                                           {"winner = blak", "'black'"},
                                           {"komi > x", "a number"},
                                           {"side = black", "--player"},
                                           {"komi 7", "no operator"}}) {
    const Outcome outcome = run(std::string{"kifu-info g --where '"} + condition + "'");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, message)) << outcome.err;
  }
}

TEST_F(Find, RowsCanBeChosenAndGrouped) {
  EXPECT_EQ(run("kifu-info --format csv --columns margin,year,header:KM g/b.sgf").out,
            "margin,year,header:KM\n2.5,2002,7\n");
  EXPECT_EQ(run("kifu-info --format csv --player ann --group-by side g").out,
            "side,games,black_wins,white_wins,draws,wins,losses\nblack,2,2,0,0,2,0\nwhite,2,1,1,0,1,1\n");
  EXPECT_EQ(run("kifu-tag --stats --player cy --format csv g | cut -d, -f1 | sort -u").out, "Cy\nplayer\n");
  for (const std::string format : {"kif", "ki2", "csa", "jkf"})
    EXPECT_EQ(run("kifu-convert --to " + format + " g/d.csa | kifu-info --format jsonl --columns black_rating -")
                  .column("black_rating"),
              Strings{"3382"})
        << format;
}

TEST_F(Find, ListsJoinTheToolsForMembersToo) {
  run("tar cf g.tar g");
  EXPECT_EQ(
      run("kifu-info --format jsonl --where 'black ~ cy' g.tar | kifu-convert --games-from - --to sgf -d out").status,
      0);
  EXPECT_EQ(run("kifu-info --format jsonl out").column("black"), Strings{"Cy(1729)"});
  EXPECT_EQ(run("echo 'g.tar!g/b.sgf' | kifu-info --format jsonl --files-from -").column("black"), Strings{"Bo"});
  EXPECT_EQ(run("echo 'g.tar!g/lost.sgf' | kifu-info --files-from -").status, 2);
  EXPECT_EQ(run(R"(echo '{"path":"g/a.sgf","index":2}' | kifu-info --games-from -)").status, 2);
  EXPECT_TRUE(contains(run("echo g/a.sgf | kifu-info --games-from -").err, "-:1:1: each line must be JSON"));
  // A file may not be replaced by the one of its games that was chosen.
  EXPECT_EQ(run(R"(echo '{"path":"g/c.sgf","index":2}' | kifu-convert --games-from - --to sgf --force -d .)").status,
            2);
  EXPECT_EQ(run("kifu-info --format jsonl g/c.sgf").column("index").size(), 2U);
}

TEST_F(Find, TheManualsCommandsGiveAnswers) {
  const std::vector<Outcome> outcomes = run_manual("docs/find.md");
  EXPECT_GE(outcomes.size(), 3U);
  for (const Outcome& outcome : outcomes)
    EXPECT_FALSE(contains_any(outcome.err, {"Found 0", "Listed 0", "Converted 0"})) << outcome.err;
}

}  // namespace

}  // namespace kifu::testing
