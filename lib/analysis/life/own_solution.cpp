#include "analysis/life/own_solution.hpp"

#include <algorithm>

namespace kifu::go {
namespace {

bool says_right(const Property& property) {
  if (property.key != "C" && property.key != "N") return property.key == "TE";
  const std::string text = lowered(property.value);
  const bool is_praise = contains(property.value, "RIGHT") || contains_any(text, {"correct", "正解", "정해", "정답"});
  return is_praise && !contains_any(text, {"incorrect", "not correct", "不正解"});
}

}  // namespace

std::vector<Point> first_moves_of_solution(const Replay& problem, Color to_move) {
  const Tree<Step>& tree = problem.record().go.tree;
  std::vector<NodeId> first_moves(tree.size(), no_node);
  for (NodeId id = root_node; id < tree.size(); ++id) {
    if (id != root_node) first_moves[id] = first_moves[tree[id].parent];
    if (first_moves[id] == no_node && tree[id].step.is_move()) first_moves[id] = id;
  }
  std::vector<Point> points;
  const auto add_line_of = [&](NodeId node) {
    const Move move = first_moves[node] == no_node ? Move{} : tree[first_moves[node]].step.move;
    if (move.action == Action::play && move.color == to_move && std::ranges::count(points, move.point) == 0)
      points.push_back(move.point);
  };
  for (const Property& property : problem.record().properties()) {
    if (says_right(property)) add_line_of(property.node);
  }
  for (const NodeId id : main_line(tree)) {
    if (points.empty()) add_line_of(id);
  }
  return points;
}

}  // namespace kifu::go
