#include "analysis/move_rows.hpp"

#include "record/headers/evaluations.hpp"
#include "record/headers/move_times.hpp"
#include "record/legal_line.hpp"

namespace kifu {

void for_each_move_row(const Replay& game, const std::function<void(MoveRow&)>& visit) {
  const Evaluations evaluations{game.record()};
  const MoveTimes times{game.record()};
  for (const Turn& turn : LegalLine{game}) {
    const Evaluation evaluation = evaluations.before(turn.node);
    MoveRow row{
        turn.number,    turn.color, turn.play(), turn.position(), times.seconds_at(turn.node), evaluation.as_number(),
        evaluation.lead};
    visit(row);
  }
}

}  // namespace kifu
