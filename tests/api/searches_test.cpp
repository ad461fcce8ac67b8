#include <gtest/gtest.h>

#include "kifu/game.hpp"

namespace kifu {
namespace {

using Plays = std::vector<std::string>;

TEST(Searches, FindAPosition) {
  const Game game = Game::parse("position startpos moves 7g7f 3c3d").at(0);
  EXPECT_EQ(game.find({.position = Position::shogi().after("7g7f").text()}).value_or(Match{}).next, "3c3d");
  EXPECT_FALSE(game.find({.position = "2g2f"}));
  EXPECT_THROW(game.find({}), std::invalid_argument);
}

TEST(Searches, SolveAndCheckAMate) {
  const Game game = Game::parse("position sfen 4k4/9/4P4/9/9/9/9/9/9 b 2G 1 moves G*5b").at(0);
  EXPECT_EQ(game.solve({.shortest = true}).at(0).line, Plays{"G*5b"});
  EXPECT_EQ(game.check().at(0).verdict, "unsound");
  EXPECT_THROW(game.count(), std::runtime_error);
}

TEST(Packing, APositionKeepsItsKo) {
  const Game game = Game::parse("(;SZ[9];B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[cb];W[bb])").at(0);
  const Position position = Game::unpacked(game.packed()).main_line().back().position();
  const Position copy = Position::unpacked(position.packed());
  EXPECT_EQ(copy, position);
  EXPECT_FALSE(copy.is_legal("cb"));
  EXPECT_TRUE(copy.after("ii").after("hh").is_legal("cb"));
  EXPECT_THROW(Position::unpacked(game.packed()), std::invalid_argument);
  EXPECT_THROW(Game::unpacked(game.packed().substr(1)), std::invalid_argument);
}

TEST(NodePositions, AreThoseOfPlayingEachMove) {
  std::string record = "(;SZ[5]";
  Position position = Position::go(5);
  std::vector<Position> played;
  for (std::size_t move = 0; move < 300; ++move) {
    const Plays legal = position.legal_moves();
    const std::string& play = legal[move * 7 % legal.size()];
    record += std::string{move % 2 == 0 ? ";B[" : ";W["} + (play == "pass" ? "" : play) + ']';
    position = played.emplace_back(position.after(play));
  }
  const std::vector<Node> line = Game::parse(record + ')').at(0).main_line();
  for (std::size_t move = line.size(); move-- > 0;) {
    ASSERT_EQ(line[move].position(), played[move]) << move;
    ASSERT_EQ(line[move].position().legal_moves(), played[move].legal_moves()) << move;
  }
}

}  // namespace
}  // namespace kifu
