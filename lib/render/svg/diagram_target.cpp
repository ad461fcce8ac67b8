#include "render/svg/diagram_target.hpp"

#include "record/main_line.hpp"
#include "record/nodes.hpp"
#include "render/svg/go_figure.hpp"
#include "render/svg/shogi_drawing.hpp"

namespace kifu {
namespace {

bool write_diagram(const Writing& writing) {
  const Record& record = writing.record;
  const WriteOptions& options = writing.options;
  const bool is_go = record.game == GameKind::go;
  if (options.figure && !is_go) return writing.skip(Skip::does_not_fit);
  const int moves = count_main_line_moves(record);
  const int last = options.figure ? std::min(options.figure->last, moves) : options.move.value_or(moves);
  if (last > moves || (options.figure && options.figure->first > moves)) return writing.skip(Skip::too_short);
  const shogi::Reached reached = is_go ? shogi::Reached{} : position_after(record.shogi, last);
  const int legal = is_go ? position_after(record.go, last).moves : reached.moves;
  if (legal < last && (options.move || options.figure))
    return writing.refuse(say({"only the first {} moves are legal", "合法なのは最初の{}手だけです"}, legal));
  const Drawing drawing =
      is_go ? go_figure(writing.replay, options.figure ? options.figure->first : legal + 1, legal, options.language)
            : shogi_drawing(reached.position, {options.language, record.shogi.handicap != nullptr},
                            writing.replay.move_at(reached.node), record.shogi.moves_before + legal);
  writing.out += drawing.as_file(options.language);
  return true;
}

}  // namespace

std::vector<Target> with_diagrams(Targets targets) {
  std::vector<Target> all{targets.begin(), targets.end()};
  all.push_back({"svg", {}, write_diagram, {}, Encoding::utf8, Target::Holds::picture, Target::Charsets::only_utf8});
  return all;
}

}  // namespace kifu
