#pragma once

#include <algorithm>
#include <vector>

#include "lint/messages.hpp"
#include "record/findings.hpp"
#include "shogi/replay.hpp"

/// Ties a warning to its node. This walks the tree, so a rule that uses it reports through a `Series`.
namespace kifu {

/// Sets the finding's node, move number and variation.
template <typename Step>
void place(Finding& finding, const Tree<Step>& tree, NodeId node) {
  struct Search {
    Finding& found;
    bool enter(NodeId id, int variation) {
      if (id == found.node) found.variation = variation;
      return true;
    }
    static int mark() { return 0; }
    static void rewind(int /*mark*/) {}
  } search{finding};
  finding.node = node;
  walk_lines(tree, search);
  finding.move =
      static_cast<int>(std::ranges::count_if(path_to(tree, node), [&](NodeId id) { return tree[id].step.is_move(); }));
}

/// The same with the position: before a move, which is marked, or at an ending.
Finding placed(Finding finding, const shogi::Game& game, const shogi::Replay& replay, NodeId node);

/// The cases of one rule in one game. The first few get a finding each, and the last of those counts the rest.
struct Series {
  static constexpr std::size_t most_findings = limits::findings + 1;

  template <typename Make>
  void add(Make make_finding) {
    if (count++ < most_findings) findings.push_back(make_finding());
  }
  void report(Findings& into);

  std::vector<Finding> findings;
  std::size_t count = 0;
};

}  // namespace kifu
