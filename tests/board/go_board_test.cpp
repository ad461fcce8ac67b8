#include <gtest/gtest.h>

#include <map>
#include <set>

#include "board/go/board.hpp"
#include "support/random.hpp"

namespace kifu::go {
namespace {

/// The rules written plainly: rows of characters, whole-board copies, and ko as the return of the board before.
class PlainBoard {
 public:
  explicit PlainBoard(Size size) : size_{size} {
    for (int row = 0; row < size.height; ++row)
      rows_ += (row > 0 ? "/" : "") + std::string(static_cast<std::size_t>(size.width), '.');
  }

  const std::string& rows() const { return rows_; }
  void pass() { before_.clear(); }
  void set(Point point, char stone) {
    rows_[index(point.x, point.y)] = stone;
    before_.clear();
  }

  Fault play(char stone, Point point, Suicide suicide) {
    if (point.x >= size_.width || point.y >= size_.height) return Fault::off_board;
    const std::size_t at = index(point.x, point.y);
    if (rows_[at] != '.') return Fault::occupied;
    std::string next = rows_;
    next[at] = stone;
    std::size_t captured = 0;
    for (const std::size_t neighbour : neighbours(at)) {
      if (next[neighbour] != '.' && next[neighbour] != stone) captured += remove_if_dead(next, neighbour);
    }
    const std::size_t lost = remove_if_dead(next, at);
    if (captured == 1 && next == before_) return Fault::ko;
    if (lost > 0 && (suicide == Suicide::forbidden || (suicide == Suicide::of_several_stones && lost == 1)))
      return Fault::suicide;
    before_ = std::exchange(rows_, next);
    return Fault::none;
  }

 private:
  std::size_t index(int x, int y) const {
    const int at = y * (size_.width + 1) + x;
    return static_cast<std::size_t>(at);
  }

  std::vector<std::size_t> neighbours(std::size_t at) const {
    std::vector<std::size_t> found;
    for (const std::size_t other : {at - 1, at + 1, at - index(0, 1), at + index(0, 1)}) {
      if (other < rows_.size() && rows_[other] != '/') found.push_back(other);
    }
    return found;
  }

  std::size_t remove_if_dead(std::string& rows, std::size_t start) const {
    std::set<std::size_t> chain{start};
    for (std::size_t known = 0; known != chain.size();) {
      known = chain.size();
      for (const std::size_t member : chain) {
        for (const std::size_t other : neighbours(member)) {
          if (rows[other] == '.') return 0;
          if (rows[other] == rows[start]) chain.insert(other);
        }
      }
    }
    for (const std::size_t member : chain) rows[member] = '.';
    return chain.size();
  }

  Size size_;
  std::string rows_;
  std::string before_;
};

/// Plays one random action on both boards.
Fault play_on_both(Board& board, PlainBoard& plain, Color color, Suicide suicide, testing::Random& random) {
  const int slack = random.one_in(20) ? 1 : 0;
  const Point point{static_cast<std::uint8_t>(random.below(board.size().width + slack)),
                    static_cast<std::uint8_t>(random.below(board.size().height + slack))};
  if (random.one_in(40)) {
    board.pass();
    plain.pass();
  } else if (random.one_in(40) && board.size().contains(point)) {
    const int stone = random.below(3);
    board.set(point, static_cast<Stone>(stone));
    plain.set(point, ".XO"[stone]);
  } else {
    const Fault fault = plain.play(color == Color::black ? 'X' : 'O', point, suicide);
    EXPECT_EQ(board.play(color, point, suicide), fault) << board.rows() << " " << to_sgf(point);
    return fault;
  }
  return Fault::none;
}

TEST(GoBoard, AgreesWithPlainRulesInRandomGamesWithTakeBacks) {
  const std::vector<Size> sizes{{1, 1}, {1, 5}, {2, 2},  {3, 3},  {4, 4},  {5, 3},
                                {5, 5}, {9, 9}, {52, 2}, {3, 52}, {52, 52}};
  std::map<Fault, int> faults;
  for (std::uint32_t seed = 0; seed < 132; ++seed) {
    testing::Random random{seed};
    Board board{sizes[seed % sizes.size()]};
    PlainBoard plain{board.size()};
    std::vector<std::pair<Board::Checkpoint, PlainBoard>> saved;
    Color color = Color::black;
    for (int turn = 0; turn < 600; ++turn) {
      if (random.one_in(20)) saved.emplace_back(board.checkpoint(), plain);
      if (random.one_in(40) && !saved.empty()) {
        board.rewind(saved.back().first);
        plain = saved.back().second;
        saved.pop_back();
      }
      const Fault fault = play_on_both(board, plain, color, static_cast<Suicide>(seed % 3), random);
      ++faults[fault];
      if (fault == Fault::none || random.one_in(10)) color = opponent(color);
      ASSERT_EQ(board.rows(), plain.rows()) << "seed " << seed;
      ASSERT_TRUE(board.is_consistent()) << "seed " << seed;
    }
  }
  for (const Fault fault : {Fault::none, Fault::off_board, Fault::occupied, Fault::ko, Fault::suicide})
    EXPECT_GT(faults[fault], 50);
}

TEST(GoPoint, LabelsSkipIAndGoPastZ) {
  EXPECT_EQ(to_label({16, 5}, {19, 19}), "R14");
  EXPECT_EQ(to_label({8, 8}, {9, 9}), "J1");
  EXPECT_EQ(to_label({25, 0}, {52, 52}), "AA52");
  EXPECT_EQ(to_label({51, 51}, {52, 52}), "BB1");
}

}  // namespace
}  // namespace kifu::go
