#include "kifu/game.hpp"

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace kifu::testing {
namespace {

TEST(PublicGame, ReadsAFolderAndDescribesItsGames) {
  const std::vector<Game> games = Game::read(project_path("sample_records/games"));
  ASSERT_EQ(games.size(), 19U);
  for (const Game& game : games) {
    EXPECT_EQ(game.info().hash.size(), 32U) << game.info().path;
    EXPECT_TRUE(game.lint({"nonstandard"}).empty()) << game.info().path;
  }
  EXPECT_THROW(Game::read(project_path("no such folder")), std::runtime_error);
}

TEST(PublicGame, LintsWithHints) {
  const Game game = Game::parse("PI\n+\n+7775FU\n-3334FU\n+7675FU\n").at(0);
  const Game::Finding finding = game.lint().at(0);
  EXPECT_EQ(std::tie(finding.rule, finding.severity, finding.line, finding.move),
            std::make_tuple("illegal-move", "error", 3U, 1));
  EXPECT_THAT(finding.hints.at(0), ::testing::HasSubstr("+7776FU"));
  EXPECT_THROW(game.lint({"no-such-rule"}), std::invalid_argument);
}

TEST(PublicGame, TagsAndOutlivesItsBytes) {
  const Game game = Game::parse(std::string{"(;B[pd];W[qf];B[])"}).at(0);
  EXPECT_EQ(game.tag().at(1).tag, "approach");
  EXPECT_EQ(game.tag().at(2).point, "pass");
}

TEST(PublicGame, WritesOrSaysWhyNot) {
  const Game game = Game::parse("1 ７六歩(77)\n*good\n").at(0);
  EXPECT_EQ(game.write("usi").bytes, "position startpos moves 7g7f\n");
  EXPECT_EQ(game.write("usi").dropped, "1 comment");
  EXPECT_THROW(game.write("sgf"), std::runtime_error);
  EXPECT_THROW(game.write("pgn"), std::invalid_argument);
  EXPECT_THROW(Game::parse("(;B[aa").at(0).write("sgf"), std::runtime_error);
}

}  // namespace
}  // namespace kifu::testing
