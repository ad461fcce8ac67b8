#include "analysis/merge/graft.hpp"

namespace kifu {
namespace {

class Grafter {
 public:
  Grafter(Record& record, const Outline& own, const Replay& source, const Outline& other, bool may_grow)
      : record_{record},
        own_{own},
        source_{source},
        other_{other},
        is_go_{record.game == GameKind::go},
        may_grow_{may_grow} {
    graft_.nodes = own.match(other);
    for (const NodeId id : main_line(own.tree())) main_end_ = id;
  }

  Graft run() {
    if (!is_go_) add_times();
    for (NodeId id = root_node + 1; id < other_.tree().size(); ++id) {
      if (graft_.nodes[id] == no_node) graft_.nodes[id] = add_step(id);
    }
    return std::move(graft_);
  }

 private:
  /// Whether the main line can gain the node, and still be the same game.
  bool may_end_main_line(NodeId id) const {
    const StepKind kind = other_[id].kind;
    const bool is_pass = is_go_ && source_.record().go.tree[id].step.move.action == go::Action::pass;
    return other_[id].is_main && (may_grow_ || kind == StepKind::note || kind == StepKind::ending || is_pass);
  }

  NodeId add_step(NodeId id) {
    NodeId parent = graft_.nodes[other_.tree()[id].parent];
    const bool is_old = parent < own_.tree().size();
    const NodeId host = parent;
    if (is_old) parent = own_[host].last_note;
    if (parent == main_end_) {
      if (may_end_main_line(id)) {
        graft_.has_gained_ending = graft_.has_gained_ending || other_[id].kind == StepKind::ending;
        return main_end_ = copy_step(id, parent);
      }
      parent = is_go_ && parent != host ? record_.go.tree[parent].parent : fork_at_end();
    } else if (!is_old && parent != fork_) {
      return copy_step(id, parent);
    }
    const NodeId added = copy_step(id, parent);
    if (other_[id].is_main) graft_.other_readings.push_back(added);
    return added;
  }

  /// A node that lines can be added below without making the main line longer.
  NodeId fork_at_end() {
    if (is_go_) return fork_ = std::exchange(main_end_, record_.go.tree.add(main_end_, {}, {}));
    // Shogi's formats have no empty node, so the variation plays the last move again.
    Tree<shogi::Step>& tree = record_.shogi.tree;
    const NodeId last = last_move_until(record_.shogi, main_end_);
    if (fork_ == no_node && last != root_node) fork_ = tree.add(tree[last].parent, shogi::Step{tree[last].step}, {});
    return last == root_node ? root_node : fork_;
  }

  NodeId copy_step(NodeId id, NodeId parent) {
    if (is_go_) {
      const go::Game& game = source_.record().go;
      const go::Step& step = game.tree[id].step;
      const NodeId added = record_.go.tree.add(parent, {step.move, step.stated_turn}, {});
      for (go::Setup setup : game.setups_of(step)) {
        setup.span = {};
        record_.go.add_setup(added, setup);
      }
      return added;
    }
    Tree<shogi::Step>& tree = record_.shogi.tree;
    shogi::Step step = source_.record().shogi.tree[id].step;
    const shogi::Step& before = tree[last_move_until(record_.shogi, parent)].step;
    step.number = before.is_move() ? before.number + 1 : step.number;
    step.total_seconds = shogi::no_time;
    return tree.add(parent, step, {});
  }

  void add_times() {
    Tree<shogi::Step>& tree = record_.shogi.tree;
    // Some programs write a time of 0 for every move.
    bool has_times = false;
    for (NodeId id = root_node; id < tree.size(); ++id) has_times = has_times || tree[id].step.milliseconds > 0;
    bool has_gained = false;
    for (NodeId id = root_node + 1; id < other_.tree().size(); ++id) {
      const std::int32_t time = source_.record().shogi.tree[id].step.milliseconds;
      if (graft_.nodes[id] == no_node || time == shogi::no_time || other_[id].kind == StepKind::note) continue;
      std::int32_t& own_time = tree[graft_.nodes[id]].step.milliseconds;
      const bool is_finer = own_time == time - time % 1000;
      if (own_time != shogi::no_time && !is_finer && (has_times || time == 0)) continue;
      has_gained = has_gained || time / 1000 > std::max(own_time, 0) / 1000;
      own_time = time;
    }
    for (NodeId id = root_node; has_gained && id < tree.size(); ++id) tree[id].step.total_seconds = shogi::no_time;
  }

  Record& record_;
  const Outline& own_;
  const Replay& source_;
  const Outline& other_;
  bool is_go_;
  bool may_grow_;
  Graft graft_;
  NodeId main_end_ = root_node;
  NodeId fork_ = no_node;
};

}  // namespace

Graft graft_lines(Record& record, const Outline& own, const Replay& source, const Outline& other, bool may_grow) {
  return Grafter{record, own, source, other, may_grow}.run();
}

}  // namespace kifu
