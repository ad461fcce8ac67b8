#include "record/shogi_game.hpp"

namespace kifu::shogi {
namespace {

bool decides_nothing(const Result& result) {
  return result.ending == Ending::unknown || result.ending == Ending::other || result.ending == Ending::suspended;
}

bool is_a_side(Winner winner) { return winner == Winner::black || winner == Winner::white; }

/// The first stop counts. A later one fills what it leaves open, and a server can overrule it.
Result after_stop(const Result& result, const Stop& stop, Color mover) {
  const Winner winner = winner_of(stop.verdict, mover);
  if (decides_nothing(result) && (winner != Winner::unknown || result.ending == Ending::unknown))
    return {winner, stop.ending};
  const Winner latest = winner == Winner::unknown ? result.winner : winner;
  if (result.ending == Ending::declaration) {
    if (stop.ending == Ending::foul)
      return {winner == Winner::unknown ? win_for(opponent(mover)) : winner, Ending::declaration};
    if (stop.is_summary) return {latest, stop.ending == Ending::time ? Ending::time : Ending::declaration};
  }
  // shogi-server writes a resignation for a player who has disconnected.
  if (stop.is_summary && stop.ending == Ending::forfeit && result.ending == Ending::resignation)
    return {latest, Ending::forfeit};
  if (stop.is_ruling && stop.ending == Ending::foul && is_a_side(latest)) return {latest, Ending::foul};
  return {result.winner == Winner::unknown ? winner : result.winner, result.ending};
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
  for (NodeId id = first; id != no_node; id = game.tree[id].first_child)
    result = after_stop(result, game.tree[id].step.stop, mover);
  return result;
}

bool is_refused_declaration(const Game& game, NodeId first, Color mover) {
  const Result result = result_of_stops(game, first, mover);
  if (result.ending != Ending::declaration) return false;
  // Some servers declare for the player who has just moved, so the winner alone does not tell.
  const bool mover_loses = result.winner == win_for(opponent(mover));
  const bool mover_declares = winner_of(game.tree[first].step.stop.verdict, mover) == win_for(mover);
  for (NodeId id = first; id != no_node; id = game.tree[id].first_child) {
    const Stop& stop = game.tree[id].step.stop;
    if (stop.is_ruling || stop.ending == Ending::foul) return true;
    if (mover_declares && mover_loses && stop.ending == Ending::resignation) return true;
  }
  return false;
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
