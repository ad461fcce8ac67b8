#include "analysis/solve/go/life_solver.hpp"

#include <algorithm>

#include "analysis/solve/go/frame.hpp"
#include "analysis/solve/go/life_search.hpp"

namespace kifu::go {
namespace {

using life::Framed;
using life::Knowledge;
using life::no_spot;

/// A result that holds against this many ko threats counts as unconditional.
constexpr int many_threats = 2;
/// In an open frame, a failure that took more nodes than this may be the frame's fault.
constexpr int plain_failure = 20000;
/// The narrowest is the quickest to search, and the hardest on the defender.
constexpr std::array<life::Width, 3> widths{{{1, 0}, {1, 1}, {2, 1}}};

/// One search to make.
struct Trial {
  std::size_t frame = 0;
  /// Those of the side to move or, if negative, of the other.
  int threats = 0;
  std::optional<Point> target;
  bool needs_two_eyes = false;
  /// The only first move to try.
  std::optional<Point> first;
};

struct Attempt {
  enum class Result : std::uint8_t { win, loss, open } result = Result::open;
  Trial trial;
  std::vector<Move> line;
  /// The win needs a seki or a repetition.
  bool rests_on_waiting = false;

  bool is_win() const { return result == Result::win; }
  bool is_loss() const { return result == Result::loss; }
  std::optional<Point> move() const {
    return line[0].action == Action::play ? std::optional{line[0].point} : std::nullopt;
  }
};

class ProblemSolver {
 public:
  ProblemSolver(life::LifeSearch& search, const LifeQuestion& question, std::vector<Framed> frames, NodeBudget& budget)
      : search_{search},
        question_{question},
        frames_{std::move(frames)},
        budget_{budget},
        defends_{frames_[0].defending == question.to_move} {}

  LifeAnswer solve() {
    LifeAnswer answer{LifeVerdict::unknown, frames_[0].defending};
    bool is_sure = true;
    for (const int threats : {-many_threats, 0, many_threats}) {
      Attempt found = win_in_any_frame(threats, is_sure);
      if (found.result == Attempt::Result::open) return answer;
      if (found.is_loss()) continue;
      answer.is_seki = threats < 0 && defends_ && found.rests_on_waiting &&
                       !improve(found, [](Trial& trial) { trial.needs_two_eyes = true; });
      if (found.move()) prefer_suggestions(found);
      const LifeVerdict unconditional = defends_ ? LifeVerdict::lives : LifeVerdict::kills;
      return {threats < 0 ? unconditional : LifeVerdict::ko, answer.defending, found.line, answer.is_seki};
    }
    if (const std::optional<Attempt> part = defends_ || question_.target ? std::nullopt : kill_a_part())
      return {LifeVerdict::kills, answer.defending, part->line, false, part->trial.target};
    if (is_sure && (frames_.back().is_closed || budget_.used() <= plain_failure)) answer.verdict = LifeVerdict::fails;
    return answer;
  }

 private:
  Attempt run(const Trial& trial, std::uint64_t most_nodes) {
    const Framed& framed = frames_[trial.frame];
    const life::Window& window = framed.window;
    // What has been learned holds for any threats and any first move.
    if (!fight_ || std::tie(trial.frame, trial.target, trial.needs_two_eyes) !=
                       std::tie(latest_.frame, latest_.target, latest_.needs_two_eyes))
      search_.start(fight_.emplace(window, framed.outskirts, trial.target ? window.spot_of(*trial.target) : no_spot,
                                   trial.needs_two_eyes));
    latest_ = trial;
    life::Situation root = framed.situation;
    root.to_move = framed.role_of(question_.to_move);
    root.threats[trial.threats < 0 ? opponent(root.to_move) : root.to_move] =
        static_cast<std::uint8_t>(std::abs(trial.threats));
    const life::Points banned =
        trial.first ? ~(window.contains(*trial.first) ? window.only(window.spot_of(*trial.first)) : 0) : 0;
    const Knowledge known =
        budget_.with_at_most(most_nodes, [&](NodeBudget& share) { return search_.search(root, share, banned); });
    if (known.win != 0) return {known.is_open() ? Attempt::Result::open : Attempt::Result::loss, trial};
    Attempt found{Attempt::Result::win, trial, {}, known.zone == window.all()};
    Color color = question_.to_move;
    for (const life::Spot spot : search_.line_from(root, known.move)) {
      found.line.push_back(spot == no_spot ? Move{Action::pass, color}
                                           : Move{Action::play, color, window.point_of(spot)});
      color = opponent(color);
    }
    return found;
  }

  /// A kill may owe something to the frame, so it is tried again in the next wider one.
  bool is_refuted_with_more_room(const Attempt& found) {
    if (defends_ || found.trial.frame > 0 || frames_.size() == 1) return false;
    Trial wider = found.trial;
    ++wider.frame;
    wider.first = found.move();
    return run(wider, budget_.left() / 2).is_loss();
  }

  /// Open only if not even the narrowest frame could be decided. A wider one that is left open clears `is_sure`.
  Attempt win_in_any_frame(int threats, bool& is_sure) {
    Attempt found;
    for (std::size_t frame = 0; frame < (defends_ ? frames_.size() : std::min<std::size_t>(frames_.size(), 2));
         ++frame) {
      const bool was_won = found.is_win();
      found = run({frame, threats, question_.target}, frame == 0 || was_won ? budget_.left() : budget_.left() * 2 / 3);
      if (found.is_win() && !is_refuted_with_more_room(found)) break;
      if (found.result != Attempt::Result::open) continue;
      is_sure = false;
      if (frame > 0 && !was_won) found.result = Attempt::Result::loss;
      break;
    }
    return found;
  }

  /// For questions that only choose among moves that work.
  std::uint64_t spare_nodes() const { return std::min(budget_.left() / 2, 20'000 + budget_.used()); }

  /// Takes the answer to a changed question, if that is a win too.
  bool improve(Attempt& found, auto change) {
    Trial trial = found.trial;
    trial.first.reset();
    change(trial);
    Attempt better = run(trial, spare_nodes());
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
      Attempt found = run({0, -many_threats, framed.window.point_of(first_of(chain))}, budget_.left() / 2);
      if (found.is_win() && found.move() && !is_refuted_with_more_room(found)) return found;
    }
    return std::nullopt;
  }

  life::LifeSearch& search_;
  const LifeQuestion& question_;
  std::vector<Framed> frames_;
  NodeBudget& budget_;
  bool defends_;
  std::optional<life::Fight> fight_;
  Trial latest_;
};

}  // namespace

LifeSolver::LifeSolver() : search_{std::make_unique<life::LifeSearch>()} {}
LifeSolver::~LifeSolver() = default;

std::optional<LifeAnswer> LifeSolver::solve(const LifeQuestion& question, NodeBudget& budget) {
  const std::optional<Color> defending =
      question.target ? color_of(question.board.at(*question.target)) : life::inner_side(question.board);
  std::vector<Framed> frames;
  for (const life::Width width : widths) {
    const std::optional<Framed> framed =
        defending ? life::frame_group(question.board, *defending, question.target, width) : std::nullopt;
    if (!framed) break;
    frames.push_back(*framed);
    if (framed->is_closed) break;
  }
  if (frames.empty()) return std::nullopt;
  return ProblemSolver{*search_, question, std::move(frames), budget}.solve();
}

}  // namespace kifu::go
