#include "analysis/count/contested_groups.hpp"

#include "analysis/life/life_trials.hpp"

namespace kifu::go {
namespace {

constexpr int secure_ownership = 70;
constexpr int fewest_contested_stones = 3;
constexpr int most_contested_points = 24;
constexpr std::uint64_t nodes_per_group = 20'000;
/// The playouts see a fight that is shorter than this. If the search disagrees on one, its frame has cut a seki in two.
constexpr std::uint64_t shortest_missed_fight = 100;

class ContestedGroups {
 public:
  ContestedGroups(const Board& board, const ChainBoard& chains, StoneStatus& status)
      : board_{board}, chains_{chains}, status_{status} {}

  void read() {
    grid_.for_each_part(grid_.all() & ~secure_[0] & ~secure_[1], [this](const PointSet& contested) {
      if (!corrects(contested, Color::black)) corrects(contested, Color::white);
    });
  }

 private:
  const PointSet& stones_of(Color color) const { return stones_[index_of(color)]; }
  PointSet secure_stones_of(Color color) const { return secure_[index_of(color)] & stones_of(color); }

  /// The stones and the territory of that side's groups that keep room for two eyes in nearly all playouts.
  PointSet secure_points_of(Color color) const {
    const int sign = sign_of(stone_of(color));
    const PointSet kept =
        chains_.points_where([&](Cell cell) { return sign * status_.ownership[cell] >= secure_ownership; });
    PointSet secure;
    grid_.for_each_part(kept, [&](const PointSet& group) {
      if ((group & ~stones_of(color)).size() >= 2) secure |= group;
    });
    return secure;
  }

  /// Whether the side that the playouts favour loses the fight for that stone, even if it moves first.
  bool is_misjudged(Point target, const PointSet& region, bool is_dead) {
    const Color color = color_of(board_.at(target));
    const std::optional<life::Framed> framed =
        life::frame_region(board_, grid_, color, region, secure_[index_of(color)]);
    if (!framed) return false;
    NodeBudget budget{nodes_per_group};
    const std::vector frames{*framed};
    life::Trials trials{search_, frames, is_dead ? opponent(color) : color, budget};
    const auto attempt = [&](int threats) { return trials.run({.threats = threats, .target = target}, budget.left()); };
    const life::Attempt found = attempt(is_dead ? 0 : 1);
    if (found.is_loss()) return found.nodes >= shortest_missed_fight;
    // As with a bent four in the corner: the other side can remove all ko threats before it starts the ko.
    return !is_dead && found.is_win() && attempt(0).is_loss();
  }

  bool corrects(const PointSet& contested, Color color) {
    const PointSet own = contested & stones_of(color);
    if (own.size() < fewest_contested_stones) return false;
    const PointSet region =
        contested | (grid_.beside(contested) & ~secure_stones_of(Color::black) & ~secure_stones_of(Color::white));
    const PointSet vacant = grid_.all() - stones_[0] - stones_[1];
    const Point target = life::stone_of_largest_chain(grid_, own).value_or(Point{});
    const bool was_dead = status_.is_dead[chains_.cell_of(target)];
    if ((region & vacant).size() > most_contested_points || !is_misjudged(target, region, was_dead)) return false;

    // The two methods disagree, so the count cannot be sure.
    status_.doubtful_stones += chains_.chain_size(chains_.cell_of(target));
    const PointSet wall = grid_.spread(secure_stones_of(opponent(color)), stones_of(opponent(color)));
    const PointSet friends = grid_.spread(secure_stones_of(color), stones_of(color));
    const Color owner = was_dead ? color : opponent(color);
    grid_.spread(PointSet{target}, was_dead ? own : region - wall - friends).for_each([&](Point point) {
      status_.is_dead[chains_.cell_of(point)] = board_.at(point) == stone_of(opponent(owner));
      status_.ownership[chains_.cell_of(point)] = owner == Color::black ? 100 : -100;
    });
    return true;
  }

  const Board& board_;
  const ChainBoard& chains_;
  StoneStatus& status_;
  PointGrid grid_{board_.size()};
  PointsBySide stones_{grid_.with(board_, Stone::black), grid_.with(board_, Stone::white)};
  PointsBySide secure_{secure_points_of(Color::black), secure_points_of(Color::white)};
  life::LifeSearch search_;
};

}  // namespace

void read_contested_groups(const Board& board, const ChainBoard& chains, StoneStatus& status) {
  ContestedGroups{board, chains, status}.read();
}

}  // namespace kifu::go
