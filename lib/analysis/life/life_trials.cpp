#include "analysis/life/life_trials.hpp"

#include <tuple>

namespace kifu::go::life {

Attempt Trials::run(const Trial& trial, std::uint64_t most_nodes) {
  const Framed& framed = frames_[trial.frame];
  const Window& window = framed.window;
  if (!fight_ || std::tie(trial.frame, trial.target, trial.needs_two_eyes) !=
                     std::tie(latest_.frame, latest_.target, latest_.needs_two_eyes))
    search_.start(fight_.emplace(window, framed.outskirts, trial.target ? window.spot_of(*trial.target) : no_spot,
                                 trial.needs_two_eyes));
  latest_ = trial;
  Situation root = framed.situation;
  root.to_move = framed.role_of(to_move_);
  root.threats[trial.threats < 0 ? opponent(root.to_move) : root.to_move] =
      static_cast<std::uint8_t>(std::abs(trial.threats));
  const Points banned =
      trial.first ? ~(window.contains(*trial.first) ? window.only(window.spot_of(*trial.first)) : 0) : trial.banned;

  const std::uint64_t nodes_before = budget_.used();
  const Knowledge known =
      budget_.with_at_most(most_nodes, [&](NodeBudget& share) { return search_.search(root, share, banned); });
  const std::uint64_t nodes = budget_.used() - nodes_before;
  if (known.win != 0) return {known.is_open() ? Attempt::Result::open : Attempt::Result::loss, trial, nodes};
  Attempt found{Attempt::Result::win, trial, nodes, {}, known.zone == window.all()};
  Color color = to_move_;
  for (const Spot spot : search_.line_from(root, known.move)) {
    found.line.push_back(spot == no_spot ? Move{Action::pass, color}
                                         : Move{Action::play, color, window.point_of(spot)});
    color = opponent(color);
  }
  return found;
}

}  // namespace kifu::go::life
