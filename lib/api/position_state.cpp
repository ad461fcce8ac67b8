#include "api/position_state.hpp"

#include "api/parsed_game.hpp"

namespace kifu::detail {
namespace {

/// The nodes of a path rise, so they can be searched.
bool is_on(const std::vector<NodeId>& path, NodeId node) { return std::ranges::binary_search(path, node); }

struct ToGoNode : go::Visitor {
  const go::Game& game;
  std::vector<NodeId> path;
  std::optional<PositionState> found;

  bool at_node(const go::Ply& ply) {
    if (!ply.step.is_move()) after_move(ply);
    return is_on(path, ply.node);
  }
  void after_move(const go::Ply& ply) {
    if (ply.node == path.back()) found = {GoState{ply.board, ply.to_move, game.rules.suicide, ply.step.move}};
  }
};

struct ToShogiNode : shogi::Visitor {
  const shogi::Game& game;
  std::vector<NodeId> path;
  std::optional<PositionState> found;

  bool at_node(const shogi::Ply& ply) {
    if (!ply.step.is_move() && game.has_playable_start) after_move(ply);
    return is_on(path, ply.node);
  }
  void after_move(const shogi::Ply& ply) {
    if (ply.node == path.back()) found = {ShogiState{ply.position, game.handicap != nullptr, ply.move}};
  }
};

std::optional<PositionState> state_at(const Record& record, NodeId node) {
  if (record.game == GameKind::shogi) {
    ToShogiNode visitor{{}, record.shogi, path_to(record.shogi.tree, node)};
    for_each_position(record.shogi, visitor);
    return std::move(visitor.found);
  }
  ToGoNode visitor{{}, record.go, path_to(record.go.tree, node)};
  go::Board board;
  for_each_position(record.go, board, visitor);
  return std::move(visitor.found);
}

}  // namespace

Position position_at(const Record& record, NodeId node) {
  std::optional<PositionState> state =
      record.completeness == Completeness::whole ? state_at(record, node) : std::nullopt;
  if (!state) throw IllegalMove{"there is no legal position here; lint() says what is wrong with the game"};
  return Access::position(std::make_shared<PositionState>(std::move(*state)));
}

std::string record_starting_from(const Position& start) {
  const auto* state = std::get_if<GoState>(&Access::state(start).value);
  if (state == nullptr) return "position sfen " + start.text() + " 1\n";
  const go::Size size = state->board.size();
  std::string text = fmt::format("(;GM[1]SZ[{}:{}]", size.width, size.height);
  for_each_point(whole_board(size), [&](go::Point point) {
    if (const go::Stone stone = state->board.at(point); stone != go::Stone::none)
      text += fmt::format("A{}[{}]", stone == go::Stone::black ? 'B' : 'W', to_sgf(point));
  });
  return text + (state->to_move == Color::white ? "PL[W])" : ")");
}

}  // namespace kifu::detail
