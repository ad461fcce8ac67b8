#include "lint/placing.hpp"

#include <array>

#include "lint/shogi_words.hpp"
#include "shogi/sfen.hpp"

namespace kifu {

Finding placed(Finding finding, const shogi::Game& game, const shogi::Replay& replay, NodeId node) {
  place(finding, game.tree, node);
  shogi::Position position = game.start;
  for (const NodeId id : path_to(game.tree, node)) {
    if (id != node && replay.move_at(id).to) position.play(replay.move_at(id));
  }
  finding.position = to_sfen(position);
  shogi::mark(finding, std::array{replay.move_at(node).from, replay.move_at(node).to});
  return finding;
}

void Series::report(Findings& into) {
  for (Finding& finding : findings) into.add(std::move(finding));
}

}  // namespace kifu
