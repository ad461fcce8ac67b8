#include "record/any_position.hpp"

#include <gtest/gtest.h>

#include "board/shogi/sfen.hpp"

namespace kifu {
namespace {

TEST(AnyPosition, KeepsTheStonesOfABoardThatIsNotSquare) {
  go::Board board{{3, 2}};
  board.set({2, 0}, go::Stone::black);
  board.set({0, 1}, go::Stone::white);
  const AnyPosition position{board};
  board.set({1, 1}, go::Stone::black);
  EXPECT_EQ(position.text(), "..X/O..");
  EXPECT_EQ(position.as_go().at({0, 1}), go::Stone::white);
  EXPECT_EQ(position.to_move(), std::nullopt);
  EXPECT_NE(position, AnyPosition{board});
}

TEST(AnyPosition, TellsShogiPositionsApartByTheirTurn) {
  const AnyPosition position{shogi::parse_sfen("4k4/9/9/9/9/9/9/9/4K4 w 2P").position};
  EXPECT_EQ(position.text(), "4k4/9/9/9/9/9/9/9/4K4 w 2P");
  EXPECT_EQ(position.to_move(), Color::white);
  EXPECT_NE(position, AnyPosition{shogi::parse_sfen("4k4/9/9/9/9/9/9/9/4K4 b 2P").position});
}

}  // namespace
}  // namespace kifu
