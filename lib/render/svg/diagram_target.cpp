#include "render/svg/diagram_target.hpp"

#include "record/main_line.hpp"
#include "record/nodes.hpp"
#include "render/svg/go_figure.hpp"
#include "render/svg/go_markup.hpp"
#include "render/svg/shogi_drawing.hpp"

namespace kifu {
namespace {

/// With the moves from `first` to `last` numbered. With `first` past `last`, it is the position after `last`.
Drawing go_diagram(const Writing& writing, int first, int last, std::span<const PosedProblem> problems) {
  const go::Game& game = writing.record.go;
  const go::Markup markup{writing.replay};
  FigurePlan plan{.first_number = first, .part = whole_board(game.size), .language = writing.options.language};
  if (!problems.empty()) plan.part = part_for_problem(game, markup, problems.front().start);
  std::vector<NodeId> numbered;
  int moves = 0;
  for (const NodeId node : main_line(game.tree)) {
    const go::Step& step = game.tree[node].step;
    moves += step.is_move() ? 1 : 0;
    if (moves > last || node == writing.replay.first_unplayed()) break;
    plan.last_node = node;
    if (moves >= first) numbered.push_back(node);
    if (first > last && step.is_move())
      plan.last_move = step.move.action == go::Action::play ? std::optional{step.move.point} : std::nullopt;
  }
  plan.nodes = numbered;
  return go_figure(game, markup, go::Snapshot{position_after(game, first - 1).board}, plan);
}

bool write_diagram(const Writing& writing) {
  const Record& record = writing.record;
  const WriteOptions& options = writing.options;
  const bool is_go = record.game == GameKind::go;
  if (options.figure && !is_go) return writing.skip(Skip::has_no_figure);
  const std::vector<PosedProblem> problems = problems_posed_by(writing.replay);
  const int moves = count_main_line_moves(record);
  const int last =
      options.figure ? std::min(options.figure->last, moves) : options.move.value_or(problems.empty() ? moves : 0);
  if (last > moves || (options.figure && options.figure->first > moves)) return writing.skip(Skip::too_short);
  const shogi::Reached reached = is_go ? shogi::Reached{} : position_after(record.shogi, last);
  const int legal = is_go ? position_after(record.go, last).moves : reached.moves;
  if (legal < last && (options.move || options.figure))
    return writing.refuse(say({"only the first {} moves are legal", "合法なのは最初の{}手だけです"}, legal));
  const Drawing drawing = is_go
                              ? go_diagram(writing, options.figure ? options.figure->first : legal + 1, legal, problems)
                              : shogi_drawing(reached.position, side_names(record, problems, options.language),
                                              writing.replay.move_at(reached.node), record.shogi.moves_before + legal);
  writing.out += drawing.as_file(options.language, options.is_monochrome);
  return true;
}

}  // namespace

std::vector<Target> with_diagrams(Targets targets) {
  std::vector<Target> all{targets.begin(), targets.end()};
  all.push_back({"svg", {}, write_diagram, {}, Encoding::utf8, Target::Holds::picture, Target::Charsets::only_utf8});
  return all;
}

}  // namespace kifu
