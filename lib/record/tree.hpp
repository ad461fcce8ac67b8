#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "base/span.hpp"
#include "record/limits.hpp"

namespace kifu {

using NodeId = std::uint32_t;
inline constexpr NodeId root_node = 0;
inline constexpr NodeId no_node = std::numeric_limits<NodeId>::max();

/// A game tree in one flat array, so that no depth needs recursion. A parent comes before its children, and first
/// children form the main line.
template <typename Step>
class Tree {
 public:
  struct Node {
    Step step;
    Span span;
    NodeId parent = no_node;
    NodeId first_child = no_node;
    NodeId last_child = no_node;
    NodeId next_sibling = no_node;
  };

  Tree() { clear(); }

  /// Leaves only an empty root, and keeps the memory for the next game.
  void clear() {
    nodes_.clear();
    nodes_.emplace_back();
    overflowed_ = false;
    is_linear_ = true;
  }

  /// Adds the newest child of `parent`. A full tree adds nothing, returns the parent and is `overflowed()`.
  NodeId add(NodeId parent, const Step& step, Span span) {
    const auto id = static_cast<NodeId>(nodes_.size());
    if (id == limits::nodes) {
      overflowed_ = true;
      return parent;
    }
    nodes_.push_back({step, span, parent});
    Node& above = nodes_[parent];
    (above.first_child == no_node ? above.first_child : nodes_[above.last_child].next_sibling) = id;
    above.last_child = id;
    is_linear_ = is_linear_ && parent + 1 == id;
    return id;
  }

  /// Adds one line below the newest node, for a reader's innermost loop. `next(Step&, Span&)` fills in each node, or
  /// says that there is no more. Returns the newest node.
  template <typename Next>
  NodeId extend(Next next) {
    NodeId newest = size() - 1;
    for (; newest != limits::nodes - 1; ++newest) {
      Node& node = nodes_.emplace_back();
      if (!next(node.step, node.span)) {
        nodes_.pop_back();
        break;
      }
      node.parent = newest;
      (&node - 1)->first_child = (&node - 1)->last_child = newest + 1;
    }
    return newest;
  }

  /// Unlinks all that follows a node. Those nodes stay in the array, so copy the tree before counting its nodes.
  void cut_below(NodeId node) {
    nodes_[node].first_child = nodes_[node].last_child = no_node;
    is_linear_ = false;
  }

  Node& operator[](NodeId id) { return nodes_[id]; }
  const Node& operator[](NodeId id) const { return nodes_[id]; }
  NodeId size() const { return static_cast<NodeId>(nodes_.size()); }
  /// There are no variations, so each node is the child of the one before.
  bool is_linear() const { return is_linear_; }
  bool overflowed() const { return overflowed_; }

 private:
  std::vector<Node> nodes_;
  bool is_linear_ = true;
  bool overflowed_ = false;
};

/// A node and its first child, and so on, for a range-based `for`. These also take the `Nodes` of either game.
template <typename AnyTree>
class NodeRange {
 public:
  NodeRange(const AnyTree& tree, NodeId first) : tree_{&tree}, node_{first} {}

  NodeRange begin() const { return *this; }
  NodeRange end() const { return {*tree_, no_node}; }
  NodeId operator*() const { return node_; }
  void operator++() { node_ = (*tree_)[node_].first_child; }
  bool operator==(const NodeRange& other) const { return node_ == other.node_; }

 private:
  const AnyTree* tree_;
  NodeId node_;
};

/// From the root on.
template <typename AnyTree>
NodeRange<AnyTree> main_line(const AnyTree& tree) {
  return {tree, root_node};
}

/// The nodes that follow one in its line.
template <typename AnyTree>
NodeRange<AnyTree> line_after(const AnyTree& tree, NodeId node) {
  return {tree, tree[node].first_child};
}

/// From the root to the node, both included.
template <typename AnyTree>
std::vector<NodeId> path_to(const AnyTree& tree, NodeId node) {
  std::vector<NodeId> path;
  for (; node != no_node; node = tree[node].parent) path.push_back(node);
  std::ranges::reverse(path);
  return path;
}

/// The order of `for_each_position`, which is what other code uses. Visits every line of play depth first, and numbers
/// the lines from 0 in that order.
///   `bool enter(NodeId, int variation)`: false ends the line, so that nothing below the node is entered
///   `Mark mark()`, `rewind(const Mark&)`: save the state before a fork, and return to it for each later branch
template <bool FollowsVariations, typename Step, typename Visitor>
void walk_lines(const Tree<Step>& tree, Visitor& visitor) {
  struct Fork {
    NodeId next;
    bool alive;
    decltype(visitor.mark()) mark;
  };
  if (tree.is_linear()) {
    for (NodeId id = root_node, end = tree.size(); id < end && visitor.enter(id, 0);) ++id;
    return;
  }
  std::vector<Fork> forks;
  NodeId id = root_node;
  bool alive = true;
  for (int variation = 0;; ++variation) {
    for (;;) {
      alive = alive && visitor.enter(id, variation);
      id = tree[id].first_child;
      if (id == no_node) break;
      if (FollowsVariations && tree[id].next_sibling != no_node)
        forks.push_back({tree[id].next_sibling, alive, visitor.mark()});
    }
    if (forks.empty()) return;
    Fork& fork = forks.back();
    id = fork.next;
    alive = fork.alive;
    visitor.rewind(fork.mark);
    fork.next = tree[id].next_sibling;
    if (fork.next == no_node) forks.pop_back();
  }
}

}  // namespace kifu
