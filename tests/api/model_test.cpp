#include <gmock/gmock.h>

#include "kifu/editor.hpp"
#include "kifu/reader.hpp"
#include "kifu/samples.hpp"
#include "support/files.hpp"

namespace kifu::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Game one_game(std::string_view text) { return Game::parse(text).at(0); }

std::vector<std::string> moves_of(const std::vector<Node>& nodes) {
  std::vector<std::string> moves(nodes.size());
  std::ranges::transform(nodes, moves.begin(), &Node::move);
  return moves;
}

constexpr std::string_view forked_kif =
    "先手：あ\n1 ７六歩(77) (0:03/0:00:03)\n**評価値=40\n2 ３四歩(33)\n3 投了\n*short\n変化：2手\n2 ８四歩(83)\n";

TEST(PublicTree, HasMovesCommentsAndTimes) {
  const Game game = one_game(forked_kif);
  const std::vector<Node> line = game.main_line();
  EXPECT_THAT(moves_of(line), ElementsAre("7g7f", "3c3d"));
  EXPECT_THAT(moves_of(line[0].children()), ElementsAre("3c3d", "8c8d"));
  EXPECT_EQ(std::tuple(line[0].seconds(), line[0].evaluation(), line[1].color()), std::tuple(3, 40, Side::white));
  EXPECT_EQ(line[1].comment(), "short");
  EXPECT_TRUE(line[1].children().empty());
  EXPECT_EQ(line[0].parent(), game.root());
  EXPECT_EQ(game.headers().at(0).second, "あ");
  EXPECT_EQ(line[0].children()[1].position().at("8d"), "p");
}

TEST(PublicTree, HasNoPositionBehindAnIllegalMove) {
  for (const char* text : {"(;SZ[9];B[aa];W[aa];B[bb])", "PI\n+\n+7776FU\n-3335FU\n+2726FU\n"}) {
    const std::vector<Node> line = one_game(text).main_line();
    ASSERT_EQ(line.size(), 3U);
    EXPECT_TRUE(line[0].is_legal());
    EXPECT_FALSE(line[1].is_legal() || line[2].is_legal());
    EXPECT_EQ(line[2].number(), 3);
    EXPECT_THROW(line[2].position(), IllegalMove);
  }
  EXPECT_TRUE(one_game("(;B[aa];W[b").main_line().empty());
}

TEST(PublicPosition, KnowsTheLegalMovesOfShogi) {
  const Position start = Position::shogi();
  std::size_t replies = 0;
  for (const std::string& move : start.legal_moves()) replies += start.after(move).legal_moves().size();
  EXPECT_EQ(replies, 900U);
  const Position traded = start.after("7g7f").after("3c3d").after("8h2b+");
  EXPECT_EQ(traded.hand(Side::black), (std::map<std::string, int>{{"B", 1}}));
  EXPECT_EQ(Position::shogi(traded.text()), traded);
  for (const char* move : {"7g7e", "5e5d", "P*5e", "pass", ""}) EXPECT_FALSE(start.is_legal(move)) << move;
  EXPECT_THROW(Position::shogi("4k4/9/9/9/9/9/4P4/4P4/4K4 b -"), std::invalid_argument);
}

TEST(PublicPosition, KnowsKoAndSuicide) {
  const Position taken = Position::go(".XO./XO.O/.XO./....").after("cb");
  EXPECT_EQ(taken.text(), ".XO./X.XO/.XO./....");
  EXPECT_FALSE(taken.is_legal("bb") || taken.is_legal("aa"));
  EXPECT_TRUE(taken.after("pass").after("pass").is_legal("bb"));
  EXPECT_EQ(Position::go(9).legal_moves().size(), 82U);
  for (const char* rows : {"", "X./X", "XO/O.", "ab/cd"})
    EXPECT_THROW(Position::go(rows), std::invalid_argument) << rows;
}

TEST(PublicEditor, BuildsAShogiGame) {
  Editor editor{Position::shogi()};
  editor.set("black", "羽生").set("date", "2024-02-03").play("7g7f").seconds(1.5).comment("a\nb").play("3c3d");
  EXPECT_THROW(editor.play("7f7d"), IllegalMove);
  const Game game = editor.end("resignation").game();
  EXPECT_EQ(std::tuple(game.info().black, game.info().date, game.info().winner),
            std::tuple("羽生", "2024-02-03", "white"));
  EXPECT_EQ(std::tuple(game.main_line()[0].comment(), game.main_line()[0].seconds()), std::tuple("a\nb", 1.5));
  EXPECT_TRUE(game.lint().empty());
  const Game forked = editor.back().play("8c8d").game();
  EXPECT_EQ(forked.main_line()[0].children().size(), 2U);
  EXPECT_EQ(forked.write("kifu").dropped, "1 sub-second time");
}

TEST(PublicEditor, ChangesACopyAndKeepsTheRest) {
  const Game game = one_game("(;SZ[9]PB[a]XY[mine];B[aa]LB[bb:A];W[bb]C[old];B[cc])");
  Editor editor{game.main_line()[1]};
  const Game changed = editor.cut().comment("new]").play("ee").end("resignation").set("black", "").game();
  EXPECT_THAT(changed.write("sgf").bytes, HasSubstr(R"(;B[aa]LB[bb:A];W[bb]C[new\]];B[ee]))"));
  EXPECT_THAT(changed.write("sgf").bytes, HasSubstr("XY[mine]"));
  EXPECT_EQ(std::tuple(changed.info().winner, changed.info().black), std::tuple("black", ""));
  EXPECT_EQ(game.main_line().back().move(), "cc");
}

TEST(PublicEditor, TakesTheResultAwayWithTheEnding) {
  Editor editor{one_game(forked_kif).main_line()[0]};
  EXPECT_THROW(editor.end("time"), std::invalid_argument);
  EXPECT_EQ(editor.play("3c3d").game().info().winner, "white");
  EXPECT_EQ(editor.back().cut().game().info().winner, "");
}

TEST(PublicReader, FiltersAndGoesOnAfterAPathThatIsMissing) {
  Reader reader{{"no such file", project_path("sample_records/games")}, {.where = {"format = csa"}}};
  EXPECT_THROW(reader.next(), std::runtime_error);
  int games = 0;
  for (; const std::optional<Game> game = reader.next(); ++games) EXPECT_EQ(game->info().format, "csa");
  EXPECT_GT(games, 0);
  EXPECT_THROW((Reader{{"a"}, {.encoding = "no such"}}), std::invalid_argument);
}

TEST(PublicGame, IsChosenByTheWholeNameOfAPlayer) {
  const std::string games = "(;PB[Ann Aoki 3d];B[aa])(;PB[Bo Aoki];B[aa])";
  EXPECT_EQ(Game::parse(games, {.player = {"ann aoki"}}).size(), 1U);
  EXPECT_EQ(Game::parse(games, {.player = {"*Aoki"}}).size(), 2U);
  EXPECT_THROW(Game::parse(games, {.player = {"Aoki"}}), std::invalid_argument);
}

TEST(PublicGame, TakesTheOptionsOfTheTools) {
  const Game game = one_game("(;B[aa]C[x];B[aa])");
  EXPECT_EQ(game.lint({}, {.only = {"double-move"}}).size() + game.lint({}, {.disable = {"all"}}).size(),
            game.lint().size() - 1);
  EXPECT_THAT(game.lint({}, {.language = "ja"}).back().message, HasSubstr("黒"));
  EXPECT_THAT(game.write("sgf", {.strip = {"comments"}}).bytes, ::testing::Not(HasSubstr("C[x]")));
  EXPECT_THROW(game.write("sgf", {.move = 1}), std::invalid_argument);
  EXPECT_EQ(game.columns({"moves"}).at(0).second, Game::Value{std::int64_t{2}});
}

TEST(PublicSamples, HoldThePositionBeforeEachMove) {
  Samples samples{2};
  EXPECT_FALSE(samples.add(one_game("(;SZ[2];B[aa])")) || samples.add(one_game(forked_kif)));
  ASSERT_TRUE(samples.add(one_game("(;SZ[2]RE[W+R]AB[aa]AW[ba];W[ab];B[])")));
  EXPECT_THAT(samples.boards, ElementsAre(1, -1, 0, 0, 0, -1, -1, 0));
  EXPECT_THAT(samples.take(1).moves, ElementsAre(2));
  EXPECT_EQ(std::tuple(samples.moves.at(0), samples.sides.at(0), samples.results.at(0)), std::tuple(4, 1, -1));
}

}  // namespace
}  // namespace kifu::testing
