#include "analysis/life/life_solver.hpp"

#include <algorithm>
#include <functional>

#include "analysis/life/life_trials.hpp"

namespace kifu::go {
namespace {

using life::Attempt;
using life::Framed;
using life::many_threats;
using life::Trial;

/// In an open frame, a failure that took more nodes than this may be the frame's fault. So may a ko that needs threats.
constexpr int plain_failure = 20'000;
constexpr int plain_ko = 100'000;
/// A wider frame takes at least so many times the nodes.
constexpr int growth_per_frame = 2;
/// A wider frame than this one is seldom decided.
constexpr std::size_t widest_check = 2;
constexpr std::uint64_t nodes_of_widest_check = 50'000;

/// A wall can leave a wider frame no more room.
bool is_same(const Framed& one, const Framed& other) {
  return one.window.all() == other.window.all() && one.window.point_of(0) == other.window.point_of(0) &&
         one.situation.stones == other.situation.stones && one.situation.safe == other.situation.safe &&
         one.outskirts == other.outskirts;
}

class ProblemSolver {
 public:
  ProblemSolver(life::LifeSearch& search, const LifeQuestion& question, std::vector<Framed> frames, NodeBudget& budget)
      : search_{search},
        question_{question},
        frames_{std::move(frames)},
        budget_{budget},
        trials_{search, frames_, question.to_move, budget},
        defends_{frames_[0].defending == question.to_move} {}

  LifeAnswer solve() {
    const Color defending = frames_[0].defending;
    Attempt found = defends_ ? defend() : attack();
    if (found.is_loss() && !defends_ && !question_.target) {
      if (const std::optional<Attempt> part = kill_a_part())
        return with_every_move({.verdict = LifeVerdict::kills, .defending = defending, .part = part->trial.target},
                               *part);
    }
    if (is_doubtful(found)) return {LifeVerdict::unknown, defending};
    if (found.is_loss()) return {.verdict = LifeVerdict::fails, .defending = defending, .has_every_move = true};
    const bool is_ko = found.trial.threats > -many_threats;
    const bool is_seki = !is_ko && defends_ && found.rests_on_waiting &&
                         !improve(found, [](Trial& trial) { trial.needs_two_eyes = true; });
    if (found.move()) prefer_suggestions(found);
    const LifeVerdict unconditional = defends_ ? LifeVerdict::lives : LifeVerdict::kills;
    return with_every_move(
        {.verdict = is_ko ? LifeVerdict::ko : unconditional, .defending = defending, .is_seki = is_seki}, found);
  }

 private:
  LifeAnswer with_every_move(LifeAnswer answer, const Attempt& found) {
    answer.line = found.line;
    if (!question_.wants_every_move) return answer;
    const life::Window& window = frames_[found.trial.frame].window;
    const std::uint64_t last_node = budget_.used() + spare_nodes();
    Trial trial = found.trial;
    trial.first.reset();
    std::vector<Attempt> wins;
    Attempt next = found;
    while (const std::optional<Point> move = next.is_win() ? next.move() : std::nullopt) {
      wins.push_back(next);
      trial.banned |= window.only(window.spot_of(*move));
      next = trials_.run(trial, last_node - std::min(last_node, budget_.used()));
    }
    answer.has_every_move = next.is_loss();
    if (!defends_ && !keep_kills_with_more_room(wins)) return {LifeVerdict::unknown, answer.defending};
    if (wins.size() > 1 && needs_no_move(wins.front().trial)) {
      wins.clear();
      answer.line = {{Action::pass, question_.to_move, {}}};
      answer.has_every_move = false;
    }
    if (!wins.empty()) answer.line = wins.front().line;
    for (const Attempt& win : wins) answer.moves.push_back(win.line.front().point);
    return answer;
  }

  /// The frame may be too narrow, so no kill may fail in a wider one. Several kills are a sign of that, so then each
  /// must be shown to hold. False if that cannot be told, or if none is left.
  bool keep_kills_with_more_room(std::vector<Attempt>& kills) {
    const std::size_t widest = std::min(frames_.size() - 1, widest_check);
    while (kills.size() > 1 && kills.front().trial.frame < widest) {
      for (Attempt& kill : kills) {
        kill = attempt_in(kill.trial.frame + 1, kill, budget_.left() / 2);
        if (kill.is_open()) return false;
      }
      std::erase_if(kills, std::mem_fn(&Attempt::is_loss));
      if (kills.empty()) return false;
    }
    return kills.empty() || kills[0].trial.frame >= widest ||
           !attempt_in(widest, kills[0], std::min(budget_.left(), nodes_of_widest_check)).is_loss();
  }

  /// This must be the last search, since it takes the table for the other side.
  bool needs_no_move(const Trial& trial) {
    life::Trials after_pass{search_, frames_, opponent(question_.to_move), budget_};
    return after_pass.run({trial.frame, -trial.threats, trial.target, trial.needs_two_eyes}, spare_nodes()).is_loss();
  }

  bool is_doubtful(const Attempt& found) const {
    if (found.is_open()) return true;
    if (frames_[found.trial.frame].is_closed) return false;
    if (found.is_loss()) return budget_.used() > plain_failure;
    return found.trial.threats > 0 && nodes_until_win_ > plain_ko;
  }

  /// The win that needs the fewest ko threats.
  Attempt best_in(std::size_t frame, int fewest_threats, int most_threats, std::uint64_t most_nodes) {
    const std::uint64_t nodes_before = budget_.used();
    Attempt found{Attempt::Result::loss};
    for (int threats = fewest_threats; threats <= most_threats && found.is_loss(); ++threats)
      found = trials_.run({frame, threats, question_.target}, most_nodes - (budget_.used() - nodes_before));
    if (found.is_win()) nodes_until_win_ = budget_.used();
    found.nodes = budget_.used() - nodes_before;
    return found;
  }

  /// More room only helps the defender, so the frame is widened until the group lives outright.
  Attempt defend() {
    Attempt best = best_in(0, -many_threats, many_threats, budget_.left());
    std::uint64_t nodes = best.nodes;
    for (std::size_t frame = 1; frame < frames_.size() && !best.is_open(); ++frame) {
      if ((best.is_win() && best.trial.threats == -many_threats) || nodes * growth_per_frame > budget_.left()) break;
      if (is_same(frames_[frame], frames_[frame - 1])) continue;
      Attempt found =
          best_in(frame, -many_threats, best.is_win() ? best.trial.threats - 1 : many_threats, budget_.left());
      nodes = found.nodes;
      const bool is_open = found.is_open();
      if (found.is_win() || !best.is_win()) best = std::move(found);
      if (is_open) break;
    }
    return best;
  }

  /// A kill may owe something to the frame, so it is tried again with more room.
  Attempt attack() {
    Attempt found = best_in(0, -many_threats, many_threats, budget_.left());
    if (!found.is_win() || !is_refuted_with_more_room(found)) return found;
    return best_in(1, found.trial.threats, many_threats, budget_.left());
  }

  /// The same first move in another frame.
  Attempt attempt_in(std::size_t frame, const Attempt& found, std::uint64_t most_nodes) {
    Trial wider = found.trial;
    wider.frame = frame;
    wider.first = found.move();
    wider.banned = 0;
    return trials_.run(wider, most_nodes);
  }

  bool is_refuted_with_more_room(const Attempt& found) {
    return !defends_ && found.trial.frame == 0 && frames_.size() > 1 &&
           attempt_in(1, found, budget_.left() / 2).is_loss();
  }

  /// For questions that only choose among moves that work.
  std::uint64_t spare_nodes() const { return std::min(budget_.left() / 2, 20'000 + budget_.used()); }

  /// Takes the answer to a changed question, if that is a win too.
  bool improve(Attempt& found, auto change) {
    Trial trial = found.trial;
    trial.first.reset();
    change(trial);
    Attempt better = trials_.run(trial, spare_nodes());
    if (!better.is_win() || is_refuted_with_more_room(better)) return false;
    found = std::move(better);
    return true;
  }

  void prefer_suggestions(Attempt& found) {
    for (const Point suggestion : question_.suggestions) {
      if (suggestion == found.move() || improve(found, [&](Trial& trial) { trial.first = suggestion; })) return;
    }
  }

  /// Where the group cannot be killed whole, the problem may be to cut off one of its chains.
  std::optional<Attempt> kill_a_part() {
    const Framed& framed = frames_[0];
    std::vector<life::Points> chains;
    framed.window.for_each_part(framed.situation.stones[life::defender], [&chains](life::Points chain) {
      if (count_of(chain) >= 3) chains.push_back(chain);
    });
    std::ranges::stable_sort(chains, std::greater{}, count_of);
    for (const life::Points chain : chains) {
      Attempt found = trials_.run({0, -many_threats, framed.window.point_of(first_of(chain))}, budget_.left() / 2);
      if (found.is_win() && found.move() && !is_refuted_with_more_room(found)) return found;
    }
    return std::nullopt;
  }

  life::LifeSearch& search_;
  const LifeQuestion& question_;
  std::vector<Framed> frames_;
  NodeBudget& budget_;
  life::Trials trials_;
  bool defends_;
  std::uint64_t nodes_until_win_ = 0;
};

/// If some of the side's stones are alive beyond doubt: a stone of the largest other chain, unless that is a stray one.
std::optional<Point> stone_in_doubt(const Board& board, Color side) {
  constexpr int fewest_stones = 3;
  const PointGrid grid{board.size()};
  const PointSet own = grid.with(board, stone_of(side));
  const auto life = BensonTest<PointGrid>{}.find(grid, own, grid.with(board, Stone::none), {});
  const std::optional<Point> stone =
      life.stones.empty() ? std::nullopt : life::stone_of_largest_chain(grid, own - life.stones);
  return stone && grid.spread(PointSet{*stone}, own).size() >= fewest_stones ? stone : std::nullopt;
}

std::optional<LifeAnswer> solve_for(life::LifeSearch& search, const LifeQuestion& question, Color defending,
                                    NodeBudget& budget) {
  std::vector<Framed> frames = life::frames_of(question.board, defending, question.target);
  if (frames.empty()) return std::nullopt;
  return ProblemSolver{search, question, std::move(frames), budget}.solve();
}

}  // namespace

LifeSolver::LifeSolver() : search_{std::make_unique<life::LifeSearch>()} {}
LifeSolver::~LifeSolver() = default;

std::optional<LifeAnswer> LifeSolver::solve(const LifeQuestion& question, NodeBudget& budget) {
  const std::optional<Color> defending =
      question.target ? color_of(question.board.at(*question.target)) : life::inner_side(question.board);
  if (!defending) return std::nullopt;
  LifeQuestion aimed = question;
  aimed.target = question.target ? std::nullopt : stone_in_doubt(question.board, *defending);
  // If a move decides the fate of those stones, the problem is about them.
  if (std::optional<LifeAnswer> answer = aimed.target ? solve_for(*search_, aimed, *defending, budget) : std::nullopt;
      answer && !answer->is_settled()) {
    if (answer->verdict == LifeVerdict::kills) answer->part = aimed.target;
    return answer;
  }
  return solve_for(*search_, question, *defending, budget);
}

}  // namespace kifu::go
