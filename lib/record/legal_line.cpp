#include "record/legal_line.hpp"

#include "board/shogi/sfen.hpp"

namespace kifu {

std::string Turn::play() const { return board_ ? to_sgf(stone_) : to_usi(move); }
std::string Turn::position() const { return board_ ? board_->rows() : to_sfen(before); }
PositionKey Turn::key() const { return board_ ? PositionKey{*board_, color} : PositionKey{before}; }

LegalLine::LegalLine(const Replay& game, const std::optional<shogi::Position>& start) : game_{game} {
  if (!game.has_played()) return;
  if (game.record().game == GameKind::go) turn_.board_.emplace(game.record().go.size);
  turn_.after = start.value_or(game.record().shogi.start);
  go_to_move_from(root_node);
}

void LegalLine::advance() {
  if (turn_.board_) play(*turn_.board_, game_.record().go, turn_.node);
  go_to_move_from(Nodes{game_.record()}[turn_.node].first_child);
}

void LegalLine::go_to_move_from(NodeId node) {
  const Record& record = game_.record();
  const Nodes nodes{record};
  for (; node != no_node && node != game_.first_unplayed(); node = nodes[node].first_child) {
    if (turn_.board_) {
      for (const go::Setup& setup : record.go.setups_of(record.go.tree[node].step)) apply(setup, *turn_.board_);
    }
    if (nodes[node].is_move()) break;
  }
  turn_.node = node == game_.first_unplayed() ? no_node : node;
  if (turn_.node == no_node) return;
  ++turn_.number;
  turn_.is_pass = nodes[node].is_pass;
  if (turn_.board_) {
    turn_.stone_ = record.go.tree[node].step.move;
    turn_.color = turn_.stone_.color;
    return;
  }
  turn_.move = game_.move_at(node);
  turn_.before = turn_.after;
  turn_.color = turn_.before.to_move();
  turn_.is_pass ? turn_.after.set_to_move(opponent(turn_.color)) : turn_.after.play(turn_.move);
}

}  // namespace kifu
