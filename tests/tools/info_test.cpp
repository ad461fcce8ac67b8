#include <string>
#include <utility>

#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class InfoRows : public Sandbox {
 protected:
  void SetUp() override {
    write("g/a.sgf",
          "(;PB[007]BR[Meijin]PW[Ann]WR[2d]KM[6.5]TM[5h]HA[0]DT[2001-02-03]RE[B+R]RO[07];B[dd];W[fc])"
          "(;PB[7]BR[Kisei]PW[ANN]KM[6]TM[600]HA[2]AB[dd][pp]DT[2002]RE[W+R]RO[7]EV[x and y = z];W[fc])");
    write("g/b.kifu", "先手：Ann 三段\n後手：Berg, Bo\n持ち時間：10分+30秒\n手合割：香落ち\n");
  }

  /// The winners tell the three games apart.
  Strings chosen_by(const std::string& condition) const {
    return run("kifu-info --format jsonl g --where \"" + condition + '"').column("winner");
  }

  void write_games_of(const std::string& name, int games) {
    for (int game = 0; game < games; ++game) games_ += "(;CA[UTF-8]PB[" + name + "];B[aa])";
    write("many.sgf", games_);
  }

 private:
  std::string games_;
};

TEST_F(InfoRows, AConditionComparesByTheTypeOfItsColumn) {
  for (const auto& [condition, winners] : {std::pair{"black = 007", Strings{"black"}},
                                           {"header:RO = 7", {"white"}},
                                           {"header:RO < 10", {"black", "white"}},
                                           {"white = 'Berg, Bo','nobody'", {"null"}},
                                           {"event = 'x and y = z'", {"white"}},
                                           {"komi > 6,25", {"black"}},
                                           {"komi = 6, 5", {"white"}},
                                           {"komi = 6,6.5", {"black", "white"}},
                                           {"month = 2001-02", {"black"}},
                                           {"black_rank >= 1p", {"black", "white"}},
                                           {"black_rank = meijin", {"black"}},
                                           {"time_limit > 1h", {"black"}},
                                           {"time_limit = 3x30", {}},
                                           {"black_rank = \"9p, 24th Honinbo\"", {}},
                                           {"time_limit = 0h10", {"white", "null"}},
                                           {"time_limit = 10m", {"white", "null"}},
                                           {"time_limit = 10分+30秒", {"null"}},
                                           {"handicap = 0", {"black"}},
                                           {"handicap = null", {"black"}},
                                           {"handicap < 2", {"black"}},
                                           {"handicap > 0", {"white", "null"}},
                                           {"handicap != null", {"white", "null"}},
                                           {"handicap != 2", {"black", "null"}},
                                           {"handicap = 香落ち", {"null"}}})
    EXPECT_EQ(chosen_by(condition), winners) << condition;
}

TEST_F(InfoRows, AWrongCallIsRefusedWithItsCause) {
  for (const auto& [options, cause] : {std::pair{"--where 'komi = 6,5'", "Write 6.5"},
                                       {"--where 'black_rating = 1,500'", "Write 1500"},
                                       {"--where 'black = a and white = b'", "its own --where"},
                                       {"--where \"black='a' || white='b'\"", "its own --where"},
                                       {"--where 'moves > 1, moves < 9'", "its own --where"},
                                       {"--where 'time_limit > long'", "a time"},
                                       {"--where 'time_limit > 1,800'", "a time"},
                                       {"--where 'time_limit = 10m-30m'", "a time"},
                                       {"--where 'time_limit = 10m or 1h'", "a time"},
                                       {"--where 'black_rank = 6d or 7d'", "a rank"},
                                       {"--where 'black_rank = 1d-3d'", "a rank"},
                                       {"--where 'black_rank = 五段-七段'", "a rank"},
                                       {"--columns lead", "needs --moves"},
                                       {"--moves --columns own_rank", "needs --player"},
                                       {"--format aliases", "needs --players"}}) {
    const Outcome outcome = run(std::string{"kifu-info g "} + options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_TRUE(contains(outcome.err, cause)) << outcome.err;
  }
}

TEST_F(InfoRows, ColumnsShowAGameFromOneSide) {
  EXPECT_EQ(run("kifu-info --format csv --player ann --columns month,black_player,own_rank,opponent_rank g").out,
            "month,black_player,own_rank,opponent_rank\n2001-02,007,2d,Meijin\n,7,,Kisei\n,Ann,三段,\n");
}

TEST_F(InfoRows, MovesTakeColumnsOfTheMoveAndOfTheGame) {
  EXPECT_EQ(run("kifu-info --moves --format csv --player ann --columns play,komi,lead,move g").out,
            "play,komi,lead,move\nfc,6.5,,2\nfc,6,,1\n");
}

TEST_F(InfoRows, GroupsCountOnePersonOnce) {
  EXPECT_EQ(run("kifu-info --format jsonl --group-by white g").column("games"), (Strings{"2", "1"}));
  EXPECT_EQ(run("kifu-info --player ann --group-by game g/a.sgf").out,
            "game  games  wins  losses  draws  win_rate  black_wins  white_wins\n"
            "go        2     1       1      0       50%           1           1\n");
}

TEST_F(InfoRows, PlayersHaveBothSidesCounted) {
  EXPECT_EQ(run("kifu-info --players --format jsonl g | sed -n 1p").out,
            R"({"player":"Ann","games":3,"wins":1,"losses":1,"first_date":"2001-02-03","last_date":"2002",)"
            R"("spellings":["ANN","Ann","Ann 三段"],"similar":[]})"
            "\n");
}

TEST_F(InfoRows, SimilarNamesMakeATableOfAliases) {
  for (const std::string name : {"Aoto Kotaro", "Lee Mubong", "Minamisawa Ichiro"}) write_games_of(name, 4);
  for (const std::string name : {"Kōtarō Aoto", "Aotoh, Koutarou", "Yi Mu-bong", "Minamisawa Ichrio", "Aota Kotaro",
                                 "Minamisawa Ichiko", "taro", "taro2", "bot 1.10", "bot 11.0", "青野一", "青野二"})
    write_games_of(name, 1);
  EXPECT_EQ(run("kifu-info --players --format aliases many.sgf | tee names.csv").out,
            "\"Aotoh, Koutarou\",Aoto Kotaro\nKōtarō Aoto,Aoto Kotaro\nMinamisawa Ichrio,Minamisawa Ichiro\n"
            "Yi Mu-bong,Lee Mubong\n");
  EXPECT_EQ(run("kifu-edit --aliases names.csv --write many.sgf").status, 0);
  EXPECT_EQ(run("kifu-info --players --format aliases many.sgf").out, "");
}

}  // namespace
}  // namespace kifu::testing
