#include "analysis/life/life_solver.hpp"

#include <gtest/gtest.h>

#include <map>

#include "board/go/chain_board.hpp"
#include "support/random.hpp"

namespace kifu::testing {
namespace {

using go::LifeVerdict;

go::Point point_at(int x, int y) { return {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)}; }

TEST(ChainBoard, PlaysByTheRulesOfTheValidator) {
  Random random{1};
  for (int game = 0; game < 40; ++game) {
    const go::Size size{3 + random.below(5), 3 + random.below(5)};
    go::Board board{size};
    go::ChainBoard chains{board};
    Color color = Color::black;
    for (int turn = 0; turn < 400; ++turn) {
      const go::Point point = point_at(random.below(size.width), random.below(size.height));
      const go::Cell cell = chains.cell_of(point);
      const bool is_legal = chains.is_vacant(cell) && chains.is_legal(color, cell);
      ASSERT_EQ(is_legal, board.play(color, point, go::Suicide::forbidden) == go::Fault::none) << board.rows();
      if (!is_legal) continue;
      chains.play(color, cell);
      color = opponent(color);
      for_each_point(go::whole_board(size), [&](go::Point each) {
        ASSERT_EQ(chains.at(chains.cell_of(each)), board.at(each)) << board.rows();
        if (board.at(each) == go::Stone::none) return;
        ASSERT_EQ(chains.is_in_atari(chains.cell_of(each)), board.liberties(each, 2).count == 1) << board.rows();
      });
    }
  }
}

/// A corner of a 13 by 13 board. `O` defends, and always has a stone on the third point of the third row.
using Diagram = std::vector<std::string>;

/// Bits 0 to 2 of `view` choose the symmetry, and bit 3 swaps the colours.
LifeVerdict verdict_in_view(go::LifeSolver& solver, const Diagram& diagram, bool defender_starts, unsigned view) {
  constexpr int side = 13;
  const auto placed = [view](int x, int y) {
    if ((view & 1U) != 0) x = side - 1 - x;
    if ((view & 2U) != 0) y = side - 1 - y;
    return (view & 4U) != 0 ? point_at(y, x) : point_at(x, y);
  };
  const Color defending = (view & 8U) != 0 ? Color::black : Color::white;
  go::Board board{{side, side}};
  for (std::size_t y = 0; y < diagram.size(); ++y) {
    for (std::size_t x = 0; x < diagram[y].size(); ++x) {
      if (diagram[y][x] == '.') continue;
      board.set(placed(static_cast<int>(x), static_cast<int>(y)),
                go::stone_of(diagram[y][x] == 'O' ? defending : opponent(defending)));
    }
  }
  NodeBudget budget{200'000};
  const auto answer = solver.solve({board, defender_starts ? defending : opponent(defending), placed(2, 2)}, budget);
  return answer ? answer->verdict : LifeVerdict::unknown;
}

/// A wall of the defender's with no outside liberty, around six points that are filled at random.
Diagram random_eye_space(Random& random) {
  for (;;) {
    Diagram diagram{"...OX", "...OX", "OOOOX", "XXXXX"};
    go::Board board{{5, 4}};
    for_each_point(go::whole_board(board.size()), [&](go::Point point) {
      char& mark = diagram[point.y][point.x];
      if (mark == '.') mark = random.pick(std::vector{'.', '.', '.', 'O', 'X'});
      if (mark != '.') board.set(point, mark == 'O' ? go::Stone::white : go::Stone::black);
    });
    bool is_legal = true;
    go::for_each_point({point_at(0, 0), point_at(2, 2)}, [&](go::Point point) {
      is_legal = is_legal && (board.at(point) == go::Stone::none || board.liberties(point, 1).count > 0);
    });
    if (is_legal) return diagram;
  }
}

/// Tries every move in the six points, by the validator's rules. The side that wins kos may take one back at once.
class ExhaustiveSearch {
 public:
  ExhaustiveSearch(const Diagram& diagram, Color wins_kos) : wins_kos_{wins_kos} {
    for_each_point(go::whole_board({5, 4}), [&](go::Point point) {
      const char mark = diagram[point.y][point.x];
      if (mark != '.') board_.set(point, mark == 'O' ? go::Stone::white : go::Stone::black);
    });
  }

  /// Whether black can take the wall off the board within so many moves of both sides.
  // NOLINTNEXTLINE(misc-no-recursion): `moves` bounds it.
  bool captures(Color to_move, int moves, bool has_just_captured = false) {
    if (board_.at(point_at(2, 2)) != go::Stone::white) return true;
    if (moves == 0) return false;
    const auto key = std::tuple{board_.rows(), to_move, moves};
    if (const auto known = known_.find(key); !has_just_captured && known != known_.end()) return known->second;
    const bool attacks = to_move == Color::black;
    bool result = !attacks;
    for (int choice = 0; choice <= 6 && result != attacks; ++choice) {
      const go::Board::Checkpoint before = board_.checkpoint();
      const bool passes = choice == 6;
      if (passes || to_move == wins_kos_) board_.pass();
      if (passes || board_.play(to_move, point_at(choice % 3, choice / 3), go::Suicide::forbidden) == go::Fault::none)
        result = captures(opponent(to_move), moves - 1, board_.captured_since(before) == 1);
      board_.rewind(before);
    }
    if (!has_just_captured) known_.emplace(key, result);
    return result;
  }

 private:
  go::Board board_{{7, 7}};
  Color wins_kos_;
  std::map<std::tuple<std::string, Color, int>, bool> known_;
};

TEST(LifeSolver, AgreesWithAnExhaustiveSearchInEverySymmetryAndColour) {
  constexpr int longest_capture = 30;
  Random random{2};
  go::LifeSolver solver;
  std::map<LifeVerdict, int> seen;
  for (int round = 0; round < 150; ++round) {
    const Diagram diagram = random_eye_space(random);
    const bool defender_starts = random.one_in(2);
    const Color first = defender_starts ? Color::white : Color::black;
    const bool always_dies = ExhaustiveSearch{diagram, Color::white}.captures(first, longest_capture);
    const bool can_die = ExhaustiveSearch{diagram, Color::black}.captures(first, longest_capture);
    LifeVerdict expected = LifeVerdict::ko;
    if (always_dies) expected = defender_starts ? LifeVerdict::fails : LifeVerdict::kills;
    if (!can_die) expected = defender_starts ? LifeVerdict::lives : LifeVerdict::fails;
    ++seen[expected];
    for (unsigned view = 0; view < 16; ++view) {
      ASSERT_EQ(name_of(verdict_in_view(solver, diagram, defender_starts, view)), name_of(expected))
          << diagram[0] << '/' << diagram[1] << (defender_starts ? " O starts, view " : " X starts, view ") << view;
    }
  }
  EXPECT_GE(seen.size(), 3U);
}

}  // namespace
}  // namespace kifu::testing
