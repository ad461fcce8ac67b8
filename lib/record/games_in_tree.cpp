#include "record/games_in_tree.hpp"

namespace kifu {

std::vector<NodeId> games_in_tree(const Record& record) {
  const Tree<go::Step>& tree = record.go.tree;
  if (tree.is_linear()) return {};
  std::vector<bool> is_in_game(tree.size());
  for (const Property& property : record.properties()) {
    const Role role = property.role();
    if ((role == Role::black_name || role == Role::white_name || role == Role::result) && !trim(property.value).empty())
      is_in_game[property.node] = true;
  }
  std::vector<NodeId> games;
  for (NodeId id = root_node; id < tree.size(); ++id) {
    const bool is_below_one = id != root_node && is_in_game[tree[id].parent];
    if (is_in_game[id] && !is_below_one) games.push_back(id);
    if (is_below_one) is_in_game[id] = true;
  }
  if (games.size() != 1) return games;
  for (const NodeId id : main_line(tree)) {
    if (id == games[0]) return {};
  }
  return games;
}

bool cover_the_tree(const std::vector<NodeId>& games, const Record& record) {
  const Tree<go::Step>& tree = record.go.tree;
  std::vector<bool> is_in_game(tree.size());
  for (const NodeId id : games) is_in_game[id] = true;
  for (NodeId id = root_node + 1; id < tree.size(); ++id) {
    if (is_in_game[tree[id].parent]) is_in_game[id] = true;
    if (!is_in_game[id] && tree[id].first_child == no_node) return false;
  }
  return !games.empty();
}

void copy_game_in_tree(BranchCopier& whole, NodeId branch, const Format& format, std::string_view text, Record& copy) {
  whole.copy(branch, copy);
  if (branch == root_node || format.read_headers == nullptr) return;
  copy.info = {};
  for (Property& property : copy.properties_to_change()) property.is_source = false;
  // The findings about these headers belong to the whole record.
  Findings findings;
  format.read_headers({text, copy, findings});
}

}  // namespace kifu
