#include "record/node_positions.hpp"

#include "record/go_walk.hpp"
#include "record/shogi_walk.hpp"

namespace kifu::go {

struct NodePositions::Recorder : Visitor {
  NodePositions& kept;
  Board::Checkpoint before_node{};

  bool at_node(const Ply& ply) {
    before_node = ply.before;
    if (!ply.step.is_move()) after_move(ply);
    return true;
  }

  void after_move(const Ply& ply) const {
    Entry entry{true, ply.to_move, ply.board.ko_for(ply.to_move)};
    const std::size_t count = ply.board.checkpoint().changes - before_node.changes;
    const std::size_t distance =
        ply.node == root_node ? most_changes : kept.entries_[kept.game_.tree[ply.node].parent].distance + count + 1;
    if (distance >= most_changes) {
      entry.first = static_cast<std::uint32_t>(kept.boards_.size());
      kept.boards_.emplace_back(ply.board);
    } else {
      entry.distance = static_cast<std::uint32_t>(distance);
      entry.first = static_cast<std::uint32_t>(kept.changes_.size());
      entry.count = static_cast<std::uint32_t>(count);
      ply.board.for_each_change(before_node,
                                [&](Point point) { kept.changes_.emplace_back(point, ply.board.at(point)); });
    }
    kept.entries_[ply.node] = entry;
  }
};

NodePositions::NodePositions(const Game& game) : game_{game}, entries_(game.tree.size()) {
  Recorder recorder{{}, *this};
  Board board;
  for_each_position(game, board, recorder);
}

std::optional<KeptPosition> NodePositions::after(NodeId node) const {
  if (!entries_[node].is_legal) return std::nullopt;
  std::array<const Entry*, most_changes> way{};
  std::size_t steps = 0;
  NodeId whole = node;
  for (; entries_[whole].distance > 0; whole = game_.tree[whole].parent) way.at(steps++) = &entries_[whole];
  KeptPosition position{boards_[entries_[whole].first], entries_[node].to_move, entries_[node].ko};
  while (steps-- > 0) {
    for (const auto& [point, stone] : std::span{changes_}.subspan(way[steps]->first, way[steps]->count))
      position.stones.set(point, stone);
  }
  return position;
}

}  // namespace kifu::go

namespace kifu::shogi {

std::vector<std::optional<KeptPosition>> positions_after_nodes(const Game& game) {
  struct Recorder : Visitor {
    std::vector<std::optional<KeptPosition>> positions;

    bool at_node(const Ply& ply) {
      if (!ply.step.is_move()) after_move(ply);
      return true;
    }
    void after_move(const Ply& ply) { positions[ply.node] = {ply.position, ply.move}; }
  } recorder{{}, std::vector<std::optional<KeptPosition>>(game.tree.size())};
  if (game.has_playable_start) for_each_position(game, recorder);
  return std::move(recorder.positions);
}

}  // namespace kifu::shogi
