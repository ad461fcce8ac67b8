#include "analysis/names/tracked_board.hpp"

#include <gtest/gtest.h>

#include "record/go_game.hpp"
#include "support/random.hpp"

namespace kifu::go {
namespace {

Point any_point(Size size, testing::Random& random) {
  return Point::at(random.below(size.width), random.below(size.height)).value();
}

void expect_contacts_as_played(TrackedBoard& position, Point point, Color color) {
  Board& board = position.board();
  const ChainBoard& chains = position.chains();
  const Board::Checkpoint before = board.checkpoint();
  board.set(point, stone_of(color));
  for_each_neighbour(point, board.size(), [&](Point beside) {
    if (board.at(beside) != stone_of(opponent(color))) return;
    const Liberties searched = board.liberties(beside, 2);
    const Contacts left = chains.contacts_besides(chains.cell_of(beside), chains.cell_of(point));
    EXPECT_EQ(left.empty(), searched.count == 0);
    EXPECT_EQ(left.lacks_second_liberty(), searched.count <= 1);
    EXPECT_TRUE(searched.count != 1 || chains.point_of(left.only_liberty()) == searched.points[0]);
  });
  board.rewind(before);
}

void expect_chain_as_searched(TrackedBoard& position, Point stone) {
  const Board& board = position.board();
  const ChainBoard& chains = position.chains();
  PointSet searched;
  for (const Point member : board.chain_through(stone, color_of(board.at(stone)))) searched.add(member);
  const Cell chain = chains.chain_of(chains.cell_of(stone));
  EXPECT_EQ(chains.chain_size(chain), searched.size());
  EXPECT_TRUE(chains.points_where([&](Cell cell) { return chains.chain_of(cell) == chain; }) == searched);
  const PointGrid grid{board.size()};
  EXPECT_TRUE(grid.spread(PointSet{stone}, grid.with(board, board.at(stone))) == searched);
}

void expect_lines_as_on_board(TrackedBoard& position, Point point, Symmetry symmetry) {
  const Offset from{-StoneLines::margin, -1};
  const Offset to{StoneLines::margin, 1};
  StoneLines::ByColor wanted{};
  int place = 0;
  for (int x = from.x; x <= to.x; ++x) {
    for (int y = from.y; y <= to.y; ++y, ++place) {
      const Offset offset = symmetry(Offset{x, y});
      const Stone stone = position.board().at_or_edge(point.x + offset.x, point.y + offset.y);
      if (stone == Stone::black || stone == Stone::white)
        wanted[index_of(color_of(stone))] |= std::uint64_t{1} << place;
    }
  }
  EXPECT_EQ(position.lines().patch(point, symmetry, from, to), wanted);
}

/// Plays a move, sets up a stone or takes some changes back.
void change_at_random(TrackedBoard& position, std::vector<TrackedBoard::Mark>& history, testing::Random& random) {
  Board& board = position.board();
  if (history.size() > 5 && random.one_in(25)) {
    position.rewind(history[history.size() - 5]);
    history.resize(history.size() - 5);
    return;
  }
  const Board::Checkpoint before = history.emplace_back(position.mark()).board;
  const Point point = any_point(board.size(), random);
  const Color color = random.one_in(2) ? Color::black : Color::white;
  if (random.one_in(10)) {
    board.set(point, random.one_in(2) ? Stone::none : stone_of(color));
    position.catch_up(before);
  } else if (board.play(color, point, Suicide::allowed) == Fault::none) {
    position.catch_up_with(color, point, before);
  }
}

TEST(GoPosition, AgreesWithSearchesOfTheBoardThroughMovesSetupAndRewinding) {
  TrackedBoard position;
  for (const Size size : {Size{5, 5}, {largest_side, largest_side}, {9, 4}, {1, 7}, {19, 19}}) {
    testing::Random random{static_cast<std::uint32_t>(size.width)};
    position.reset(size);
    std::vector<TrackedBoard::Mark> history;
    for (int step = 0; step < 10'000 && !HasFailure(); ++step) {
      change_at_random(position, history, random);
      const Point point = any_point(size, random);
      SCOPED_TRACE(to_string(size) + ", step " + std::to_string(step));
      ASSERT_EQ(position.chains().at(position.chains().cell_of(point)), position.board().at(point));
      expect_lines_as_on_board(position, point, Symmetry{random.below(Symmetry::count)});
      if (position.board().at(point) == Stone::none) {
        expect_contacts_as_played(position, point, random.one_in(2) ? Color::black : Color::white);
      } else if (size.width < largest_side || step % 16 == 0) {
        expect_chain_as_searched(position, point);
      }
    }
  }
}

TEST(GoPosition, CountsTheLibertiesOfAChainThatCoversTheLargestBoard) {
  const Size size{largest_side, largest_side};
  TrackedBoard position{size};
  const Board::Checkpoint empty = position.board().checkpoint();
  apply({{}, whole_board(size).bottom_right, Stone::white}, position.board());
  const Point last{50, 50};
  for (const Point eye : {Point{1, 1}, last}) position.board().set(eye, Stone::none);
  position.catch_up(empty);
  const ChainBoard& chains = position.chains();
  const Cell stone = chains.cell_of({0, 0});
  EXPECT_FALSE(chains.is_in_atari(stone));
  const Contacts left = chains.contacts_besides(stone, chains.cell_of({1, 1}));
  EXPECT_TRUE(left.lacks_second_liberty());
  EXPECT_EQ(chains.point_of(left.only_liberty()), last);
}

}  // namespace
}  // namespace kifu::go
