#include "api/position_state.hpp"

#include "api/parsed_game.hpp"

namespace kifu::detail {

go::Board& GoState::board() const {
  static thread_local go::Board scratch;
  scratch.reset(stones.size());
  for_each_point(whole_board(stones.size()), [this](go::Point point) {
    if (const go::Stone stone = stones.at(point); stone != go::Stone::none) scratch.set(point, stone);
  });
  if (ko) scratch.ban_ko(to_move, *ko);
  return scratch;
}

Position position_of(PositionState state) {
  return Access::position(std::make_shared<PositionState>(std::move(state)));
}

GamePositions::GamePositions(const Record& record) : record_{record} {
  if (record.completeness != Completeness::whole) return;
  if (record.game == GameKind::go) go_.emplace(record.go);
  if (record.game == GameKind::shogi) shogi_ = positions_after_nodes(record.shogi);
}

std::optional<Position> GamePositions::after(NodeId node) const {
  if (std::optional<go::KeptPosition> kept = go_ ? go_->after(node) : std::nullopt)
    return position_of({GoState{std::move(*kept), record_.go.rules.suicide, record_.go.tree[node].step.move}});
  if (const std::optional<shogi::KeptPosition> kept = shogi_.empty() ? std::nullopt : shogi_[node])
    return position_of({ShogiState{kept->position, record_.shogi.handicap != nullptr, kept->last}});
  return std::nullopt;
}

Position legal_position(std::optional<Position> position) {
  if (position) return std::move(*position);
  throw IllegalMove{"there is no legal position here; lint() says what is wrong with the game"};
}

std::string record_starting_from(const Position& start) {
  const auto* state = std::get_if<GoState>(&Access::state(start).value);
  if (state == nullptr) return "position sfen " + start.text() + " 1\n";
  const go::Size size = state->stones.size();
  std::string text = fmt::format("(;GM[1]SZ[{}:{}]", size.width, size.height);
  for_each_point(whole_board(size), [&](go::Point point) {
    if (const go::Stone stone = state->stones.at(point); stone != go::Stone::none)
      text += fmt::format("A{}[{}]", stone == go::Stone::black ? 'B' : 'W', to_sgf(point));
  });
  return text + (state->to_move == Color::white ? "PL[W])" : ")");
}

}  // namespace kifu::detail
