#pragma once

#include <cstdint>
#include <optional>

#include "record/record.hpp"

namespace kifu {

enum class StepKind : std::uint8_t {
  /// The position stays. A shogi ending that only repeats the one before it is such a node too.
  note,
  setup,
  /// Perhaps a pass, and in Go perhaps after setup.
  move,
  ending,
};

/// The tree of a record, for code that does not care which game it is.
class Nodes {
 public:
  struct Node {
    StepKind kind;
    bool is_pass;
    Span span;
    NodeId parent;
    NodeId first_child;
    NodeId next_sibling;

    bool is_move() const { return kind == StepKind::move; }
  };

  explicit Nodes(const Record& record) : record_{&record}, is_go_{record.game == GameKind::go} {}

  NodeId size() const { return is_go_ ? record_->go.tree.size() : record_->shogi.tree.size(); }
  Node operator[](NodeId id) const { return is_go_ ? of(record_->go.tree[id]) : of(record_->shogi.tree[id]); }
  /// The time that the move of a node took, where the record has it.
  std::optional<double> seconds_at(NodeId id) const {
    return is_go_ ? std::nullopt : record_->shogi.tree[id].step.seconds();
  }
  /// The node that users see in the place of one. A shogi ending is none to them, and belongs to the move before it.
  NodeId shown_for(NodeId id) const { return is_go_ ? id : last_move_until(record_->shogi, id); }

  /// Passes count, and so do illegal moves.
  int count_moves() const;

 private:
  static Node of(const Tree<go::Step>::Node& node) {
    const StepKind without_move = node.step.setup_count > 0 ? StepKind::setup : StepKind::note;
    return {node.step.is_move() ? StepKind::move : without_move,
            node.step.move.action == go::Action::pass,
            node.span,
            node.parent,
            node.first_child,
            node.next_sibling};
  }
  Node of(const Tree<shogi::Step>::Node& node) const {
    const bool ends = node.step.is_stop() && !record_->shogi.tree[node.parent].step.is_stop();
    const StepKind without_move = ends ? StepKind::ending : StepKind::note;
    return {node.step.is_move() ? StepKind::move : without_move,
            node.step.move.is_pass(),
            node.span,
            node.parent,
            node.first_child,
            node.next_sibling};
  }

  const Record* record_;
  bool is_go_;
};

inline int Nodes::count_moves() const {
  int count = 0;
  for (NodeId id = root_node; id < size(); ++id) count += (*this)[id].is_move() ? 1 : 0;
  return count;
}

inline int count_main_line_moves(const Record& record) {
  const Nodes nodes{record};
  int count = 0;
  for (const NodeId id : main_line(nodes)) count += nodes[id].is_move() ? 1 : 0;
  return count;
}

}  // namespace kifu
