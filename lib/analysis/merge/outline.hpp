#pragma once

#include <vector>

#include "analysis/identity/move_code.hpp"
#include "record/nodes.hpp"

namespace kifu {

/// The nodes of a record in either game, as far as it takes to find the same lines in another record.
class Outline {
 public:
  struct Node {
    StepKind kind = StepKind::note;
    MoveCode move = 0;
    /// A hash of its setup, or of its ending and winner.
    std::uint64_t more = 0;
    bool is_main = true;
    bool opens_a_variation = false;
    /// The notes that follow a node in its line show its position. It is their host, and any other node is its own.
    NodeId host = root_node;
    /// For a host: its last note, or itself.
    NodeId last_note = root_node;
    /// A hash of its steps from here to the end of its line.
    std::uint64_t line = 0;
    /// For a host: a hash of its comments and those of its notes; 0 if there are none.
    std::uint64_t comments = 0;
  };

  /// In Go, each move must have a node of its own.
  explicit Outline(const Replay& game);

  const Tree<Node>& tree() const { return tree_; }
  const Node& operator[](NodeId id) const { return tree_[id].step; }

  /// For each node of the other record, the host here that is its place, or `no_node`. No two lines get the same one.
  std::vector<NodeId> match(const Outline& other) const;

 private:
  /// How far a line of the other record can be followed here.
  struct Fit {
    int length = 0;
    /// The lines part, and a comment on what they share would then be read with the wrong one.
    bool misplaces_a_comment = false;
  };

  bool is_like(NodeId node, const Node& wanted) const;
  NodeId next_step(NodeId host) const { return tree_[(*this)[host].last_note].first_child; }
  std::vector<NodeId> steps_after(NodeId host) const;
  std::vector<NodeId> steps_to_follow(NodeId host) const;
  Fit fit_of(NodeId node, const Outline& other, NodeId wanted) const;
  NodeId take_best_fit(std::vector<NodeId>& alike, const Outline& other, NodeId wanted) const;
  void match_steps(std::vector<NodeId> steps, const Outline& other, std::vector<NodeId> wanted,
                   std::vector<NodeId>& matches) const;

  GameKind game_;
  Tree<Node> tree_;
};

}  // namespace kifu
