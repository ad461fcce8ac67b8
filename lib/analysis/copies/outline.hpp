#pragma once

#include <vector>

#include "analysis/copies/move_code.hpp"

namespace kifu {

/// The nodes of a record in either game, as far as it takes to find the same lines in another record.
class Outline {
 public:
  enum class Kind : std::uint8_t { empty, setup, move, ending };
  struct Node {
    Kind kind = Kind::empty;
    MoveCode move = 0;
    /// A hash of its setup, or of its ending and winner.
    std::uint64_t more = 0;
    bool is_main = true;
    /// How many moves lead to it, its own included.
    int number = 0;
    /// The nearest move at or before it, or the root. What is said in the nodes up to the next move belongs together.
    NodeId anchor = root_node;
  };

  explicit Outline(const Replay& game);

  const Tree<Node>& tree() const { return tree_; }
  const Node& operator[](NodeId id) const { return tree_[id].step; }

  /// For each node of the other record, the node here that the same moves lead to, or `no_node`.
  std::vector<NodeId> match(const Outline& other) const;
  /// The last node of the main line before its next move or ending; any other node itself.
  NodeId end_of_pause(NodeId node) const;

 private:
  bool is_like(NodeId node, const Node& wanted) const;
  NodeId child_like(NodeId parent, const Outline& other, NodeId wanted) const;
  std::vector<NodeId> steps_after(NodeId node) const;

  GameKind game_;
  Tree<Node> tree_;
};

}  // namespace kifu
