#include "analysis/count/moves_for_life.hpp"

#include "analysis/life/life_trials.hpp"

namespace kifu::go {
namespace {

constexpr int least_eye_space = 3;
constexpr int most_eye_space = 14;
constexpr std::uint64_t nodes_per_eye_space = 5'000;

class MovesForLife {
 public:
  MovesForLife(const ChainBoard& start, JudgedBoard& filled) : start_{start}, filled_{filled} {
    grid_.all().for_each([this](Point point) { board_.set(point, filled_.board.at(cell_of(point))); });
  }

  bool add_for(Color color, const Territory& territory) {
    const PointSet stones = filled_.living(color);
    const PointSet& room = territory.outside_seki[index_of(color)];
    bool has_added = false;
    grid_.for_each_part(stones | room, [&](const PointSet& group) {
      const int eye_space = (group & room).size();
      if (eye_space < least_eye_space || eye_space > most_eye_space || has_had_a_move(color, group & stones)) return;
      const std::optional<Point> move = move_for_life(color, group);
      if (move) play(color, *move);
      has_added = has_added || move;
    });
    return has_added;
  }

 private:
  Cell cell_of(Point point) const { return filled_.board.cell_of(point); }

  /// A move that was added inside the group, to save some stones, could have been placed so that it also gives life.
  bool has_had_a_move(Color color, const PointSet& stones) const {
    bool has_had = false;
    stones.for_each([&](Point stone) {
      has_had = has_had || (start_.is_vacant(cell_of(stone)) &&
                            !filled_.touches_living(cell_of(stone), stone_of(opponent(color))));
    });
    return has_had;
  }

  std::optional<Point> move_for_life(Color color, const PointSet& group) {
    const PointSet region = group | (grid_.beside(group) & grid_.with(board_, Stone::none));
    const std::optional<life::Framed> framed = life::frame_region(board_, grid_, color, region, {});
    if (!framed) return std::nullopt;
    const std::vector frames{*framed};
    NodeBudget budget{nodes_per_eye_space};
    const auto attempt = [&](Color first, int threats) {
      return life::Trials{search_, frames, first, budget}.run({.threats = threats, .needs_two_eyes = true},
                                                              budget.left());
    };
    if (!attempt(opponent(color), 1).is_win()) return std::nullopt;
    const life::Attempt defence = attempt(color, -1);
    return defence.is_win() ? defence.move() : std::nullopt;
  }

  void play(Color color, Point move) {
    filled_.board.play(color, cell_of(move));
    filled_.board.pass();
    filled_.is_living[cell_of(move)] = true;
  }

  const ChainBoard& start_;
  JudgedBoard& filled_;
  PointGrid grid_{filled_.board.size()};
  Board board_{filled_.board.size()};
  life::LifeSearch search_;
};

}  // namespace

bool add_moves_for_life(const ChainBoard& start, JudgedBoard& filled, const Territory& territory) {
  MovesForLife moves{start, filled};
  const bool has_black_added = moves.add_for(Color::black, territory);
  return moves.add_for(Color::white, territory) || has_black_added;
}

}  // namespace kifu::go
