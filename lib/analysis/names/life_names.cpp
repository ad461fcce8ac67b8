#include "analysis/names/life_names.hpp"

#include "record/main_line.hpp"

namespace kifu::go {

void add_life_tag(const Game& game, TaggedMove& tagged, LifeSolver& solver) {
  if (tagged.number != 1 || tagged.move.action != Action::play) return;
  const Reached start = position_after(game, 0);
  NodeBudget budget{usual_life_nodes};
  const std::optional<LifeAnswer> answer =
      solver.solve({start.board, tagged.move.color, std::nullopt, {tagged.move.point}}, budget);
  if (!answer || answer->line.empty() || answer->line[0].action != Action::play ||
      answer->line[0].point != tagged.move.point)
    return;
  if (answer->verdict == LifeVerdict::lives) tagged.naming.add(Tag::lives);
  if (answer->verdict == LifeVerdict::kills) tagged.naming.add(Tag::kills);
}

}  // namespace kifu::go
