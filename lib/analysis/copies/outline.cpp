#include "analysis/copies/outline.hpp"

#include <map>

#include "base/hash.hpp"

namespace kifu {
namespace {

Outline::Node outline_of(const go::Game& game, NodeId id) {
  const go::Step& step = game.tree[id].step;
  std::map<MoveCode, go::Stone> stones;
  for (const go::Setup& setup : game.setups_of(step))
    for_each_point(setup, [&](go::Point point) { stones[move_code::of(point, 0)] = setup.stone; });
  Outline::Node node{stones.empty() ? Outline::Kind::empty : Outline::Kind::setup};
  for (const auto& [point, stone] : stones) node.more += mixed(point * 4U + static_cast<unsigned>(stone) + 1);
  if (!step.is_move()) return node;
  return {Outline::Kind::move, move_code::of(step.move), node.more};
}

Outline::Node outline_of(const Replay& replay, NodeId id, int moves_before) {
  const shogi::Game& game = replay.record().shogi;
  const shogi::Step& step = game.tree[id].step;
  if (step.is_move()) return {Outline::Kind::move, move_code::of(replay, id)};
  // The later stops of a run only add to the first.
  if (!step.is_stop() || game.tree[game.tree[id].parent].step.is_stop()) return {};
  const Color first = game.start.to_move();
  const Result result = result_of_stops(game, id, moves_before % 2 == 0 ? first : opponent(first));
  return {Outline::Kind::ending, 0,
          static_cast<std::uint64_t>(result.ending) * 4 + static_cast<std::uint64_t>(result.winner)};
}

}  // namespace

Outline::Outline(const Replay& game) : game_{game.record().game} {
  const Record& record = game.record();
  const bool is_go = game_ == GameKind::go;
  if (is_go) tree_[root_node].step = outline_of(record.go, root_node);
  for (NodeId id = root_node + 1; id < (is_go ? record.go.tree.size() : record.shogi.tree.size()); ++id) {
    const NodeId parent = is_go ? record.go.tree[id].parent : record.shogi.tree[id].parent;
    const Node& above = tree_[parent].step;
    Node node = is_go ? outline_of(record.go, id) : outline_of(game, id, above.number);
    node.is_main = above.is_main && tree_[parent].first_child == no_node;
    node.number = above.number + (node.kind == Kind::move ? 1 : 0);
    const bool opens_a_line = !node.is_main && tree_[parent].first_child != no_node;
    node.anchor = node.kind == Kind::move || opens_a_line ? id : above.anchor;
    tree_.add(parent, node, {});
  }
}

NodeId Outline::end_of_pause(NodeId node) const {
  for (const NodeId next : line_after(tree_, node)) {
    if (!(*this)[next].is_main || (*this)[next].kind > Kind::setup) break;
    node = next;
  }
  return node;
}

/// Its children, and those of the nodes without a move that follow it. Writers add and leave out such nodes.
std::vector<NodeId> Outline::steps_after(NodeId node) const {
  std::vector<NodeId> steps;
  for (bool goes_on = true; goes_on; node = tree_[node].first_child) {
    const NodeId first = tree_[node].first_child;
    goes_on = first != no_node &&
              ((*this)[first].kind == Kind::empty || ((*this)[first].kind == Kind::setup && (*this)[first].is_main));
    for (NodeId id = goes_on ? tree_[first].next_sibling : first; id != no_node; id = tree_[id].next_sibling)
      steps.push_back(id);
  }
  return steps;
}

bool Outline::is_like(NodeId node, const Node& wanted) const {
  const Node& own = (*this)[node];
  const bool is_setup_known = own.is_main && wanted.is_main && own.kind == Kind::move;
  return own.kind == wanted.kind && move_code::agree(game_, own.move, wanted.move) &&
         (is_setup_known || own.more == wanted.more);
}

/// Several lines may start with the same step. The one that follows the other record's line furthest is meant.
NodeId Outline::child_like(NodeId parent, const Outline& other, NodeId wanted) const {
  std::vector<NodeId> alike = steps_after(parent);
  std::erase_if(alike, [&](NodeId id) { return !is_like(id, other[wanted]); });
  if (alike.size() < 2) return alike.empty() ? no_node : alike[0];
  const auto depth_of = [&](NodeId id) {
    int depth = 0;
    for (const NodeId next : line_after(other.tree_, wanted)) {
      if (other[next].kind == Kind::empty) continue;
      const std::vector<NodeId> steps = steps_after(id);
      const auto found = std::ranges::find_if(steps, [&](NodeId step) { return is_like(step, other[next]); });
      if (found == steps.end()) break;
      id = *found;
      ++depth;
    }
    return depth;
  };
  return std::ranges::max(alike, {}, depth_of);
}

std::vector<NodeId> Outline::match(const Outline& other) const {
  std::vector<NodeId> matches(other.tree_.size(), no_node);
  matches[root_node] = root_node;
  for (NodeId id = root_node + 1; id < other.tree_.size(); ++id) {
    const NodeId parent = matches[other.tree_[id].parent];
    if (parent == no_node) continue;
    const Node& wanted = other[id];
    const bool is_pause = wanted.kind == Kind::empty
                              ? other.tree_[other.tree_[id].parent].first_child == id
                              : wanted.kind == Kind::setup && wanted.is_main && (*this)[parent].is_main;
    matches[id] = is_pause ? parent : child_like(parent, other, id);
  }
  return matches;
}

}  // namespace kifu
