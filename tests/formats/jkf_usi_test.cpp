#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/read.hpp"

namespace kifu::testing {
namespace {

constexpr const char* jkf = R"({"header":{"\u5148手":"A"},"moves":[{"comments":["a\nb"]},
{"forks":[[{"move":{"color":0,"from":{"x":2,"y":7},"to":{"x":2,"y":6},"piece":"FU"}}]],
 "move":{"color":0,"from":{"x":7,"y":7},"to":{"x":7,"y":6},"piece":"FU","promote":null},"time":{"now":{"m":1,"s":2}}},
{"special":"TORYO"}]})";

TEST(Jkf, ReadsForksCommentsAndTimesInAnyOrderOfKeys) {
  const ReadGame game = read_one(jkf);
  EXPECT_EQ(game.tree, (Strings{"0:7g7f", "1:", "0:2g2f"}));
  EXPECT_EQ(game.properties, (Strings{"0:先手=A", "0:comment=a\nb"}));
  EXPECT_EQ(game.times.at(0), 62'000);
  EXPECT_EQ(game.result, "black resignation");
  expect_tolerated(replaced(jkf, "\"color\":0", "\"color\":true"), jkf);
}

TEST(Jkf, PointsAtTheMove) {
  const ReadGame game = read_one(replaced(jkf, R"("x":7,"y":6)", R"("x":7,"y":5)"));
  EXPECT_EQ(game.found(), Strings{"illegal-move@1"});
  EXPECT_EQ(game.places.at(0), (Location{3, 9}));
}

TEST(Jkf, ReadsPresetsAndPositions) {
  EXPECT_EQ(read_one(R"({"initial":{"preset":"5_L"},"moves":[{}]})").summary.handicap, "左五枚落ち");
  const std::string empty_file = "[" + repeated("{},", 8) + "{}]";
  const std::string position =
      R"({"initial":{"preset":"OTHER","data":{"color":1,"hands":[{"FU":2,"KY":0},{"HI":1}],"board":[[{},{"color":1,"kind":"OU"},)" +
      repeated("{},", 6) + "{}]" + repeated("," + empty_file, 8) + R"(]}},"moves":[{}]})";
  EXPECT_EQ(read_one(position).summary.start, "9/8k/9/9/9/9/9/9/9 w 2Pr");
  EXPECT_EQ(found_in(R"({"initial":{"data":{"color":0,"board":[[{},{},{}],[{},{},{}],[{},{},{}]]}},"moves":[]})"),
            "unsupported-game");
}

TEST(Jkf, ReportsWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> faults{{"}]}", "}]"},
                                                                {"\"x\":7,\"y\":6", "\"x\":1e99,\"y\":6"},
                                                                {"\"FU\"", "\"XX\""},
                                                                {"null", "nul"},
                                                                {"\"moves\"", "\"move\""},
                                                                {"\"special\"", "\"spec\""}};
  for (const auto& [good, bad] : faults) EXPECT_EQ(found_in(replaced(jkf, good, bad)), "syntax") << bad;
  EXPECT_EQ(found_in(R"({"name":"a package"})"), "syntax");
  EXPECT_EQ(found_in("{\"moves\":" + repeated("[", 1'000'000)), "limit");
}

TEST(Jkf, ReadsOneGameALineAndRecovers) {
  const std::string line = replaced(jkf, "\n", "") + "\n";
  const std::vector<ReadGame> games = read_all(line + line.substr(0, 50) + "\n" + line);
  ASSERT_EQ(games.size(), 3U);
  EXPECT_EQ(games[1].found(), Strings{"syntax"});
  EXPECT_EQ(games[2].line, Strings{"7g7f"});
}

TEST(Usi, ReadsAGameALineInEveryForm) {
  const std::vector<ReadGame> games = read_all(
      "# a list\nposition\u00A0startpos moves 7g7f resign\n\nstartpos\nsfen 4k4/9/9/9/9/9/9/9/9 w 18pS 7 moves P*5e\n"
      "startpos moves 7g7\n4k4/9/9/9/9/9/9/9/9 b -\nsfen rbsgk/4p/5/P4/KGSBR b - 1\n");
  ASSERT_EQ(games.size(), 6U);
  EXPECT_EQ(games[0].result, "black resignation");
  EXPECT_EQ(games[1].summary.moves, 0);
  EXPECT_EQ(games[2].summary.final, "4k4/9/9/9/4p4/9/9/9/9 b S17p");
  EXPECT_EQ(games[3].found(), Strings{"syntax"});
  EXPECT_EQ(games[3].places.at(0), (Location{6, 16}));
  EXPECT_EQ(games[4].report, "");
  EXPECT_EQ(games[5].found(), Strings{"unsupported-game"});
}

TEST(Usi, RefusesBrokenPositions) {
  for (const char* text :
       {"sfen 4k4/9/9/9/9/9/9/9 b -", "sfen 4k5/9/9/9/9/9/9/9/9 b -", "sfen 4+k4/9/9/9/9/9/9/9/9 b -",
        "sfen 4k4/9/9/9/9/9/9/9/9 b 2", "sfen 4k4/9/9/9/9/9/9/9/9 b 99999999999P", "startpos moves resign 7g7f"}) {
    EXPECT_EQ(found_in(text), "syntax") << text;
  }
}

}  // namespace
}  // namespace kifu::testing
