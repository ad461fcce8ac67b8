#include "record/shogi_game.hpp"

namespace kifu::shogi {
namespace {

bool decides_nothing(const Result& result) {
  return result.ending == Ending::unknown || result.ending == Ending::other || result.ending == Ending::suspended;
}

}  // namespace

Winner winner_of(Verdict verdict, Color mover) {
  switch (verdict) {
    case Verdict::mover_loses: return win_for(opponent(mover));
    case Verdict::mover_wins: return win_for(mover);
    case Verdict::black_wins: return Winner::black;
    case Verdict::white_wins: return Winner::white;
    case Verdict::draw: return Winner::draw;
    default: return Winner::unknown;
  }
}

Result result_of_stops(const Game& game, NodeId first, Color mover) {
  Result result;
  for (NodeId id = first; id != no_node; id = game.tree[id].first_child) {
    const Step& step = game.tree[id].step;

    const Winner winner = winner_of(step.stop.verdict, mover);
    // The first stop counts. A later one fills what it leaves open, and a server's summary can refuse a declaration.
    if (decides_nothing(result) && (winner != Winner::unknown || result.ending == Ending::unknown)) {
      result = {winner, step.stop.ending};
    } else if (step.stop.is_summary && step.stop.ending == Ending::forfeit && result.ending == Ending::resignation) {
      // shogi-server writes a resignation for a player who has disconnected.
      result = {winner == Winner::unknown ? result.winner : winner, Ending::forfeit};
    } else if (winner != Winner::unknown &&
               (result.winner == Winner::unknown || (step.stop.is_summary && result.ending == Ending::declaration))) {
      result.winner = winner;
    }
  }
  return result;
}

Result stated_result(const Game& game) {
  const Tree<Step>& tree = game.tree;
  NodeId last_move = root_node;
  if (tree.is_linear()) {
    for (last_move = tree.size() - 1; last_move != root_node && !tree[last_move].step.is_move();) --last_move;
  } else {
    for (const NodeId id : main_line(tree)) last_move = tree[id].step.is_move() ? id : last_move;
  }
  // Turns count from the last move that says whose it is, or from the start.
  unsigned turns = 0;
  NodeId id = last_move;
  for (; id != root_node && !tree[id].step.move.side; id = tree[id].parent) turns += tree[id].step.is_move() ? 1U : 0U;
  const Color first = id == root_node ? game.start.to_move() : opponent(tree[id].step.move.side.value_or(Color::black));
  const Color mover = turns % 2 == 0 ? first : opponent(first);
  return result_of_stops(game, game.tree[last_move].first_child, mover);
}

bool ends_in_foul(const Game& game, NodeId move, Color culprit) {
  bool says_foul = false;
  for (const NodeId id : line_after(game.tree, move)) {
    const Step& step = game.tree[id].step;
    if (step.is_move()) return false;
    // Programs disagree on whose turn it is after a foul, so only a stop that names the culprit as winner is refused.
    says_foul = says_foul || (step.stop.ending == Ending::foul && step.stop.verdict != verdict_for(culprit));
  }
  return says_foul;
}

}  // namespace kifu::shogi
