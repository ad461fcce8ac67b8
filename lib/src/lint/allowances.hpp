#pragma once

#include <map>

#include "record/findings.hpp"
#include "record/record.hpp"

namespace kifu {

/// The comments of a record that say `kifu-lint: allow RULE, RULE`.
class Allowances {
 public:
  explicit Allowances(const Record& record);

  bool silence(const Finding& finding) const;
  /// The rules allowed at each move, and at the root.
  const std::map<NodeId, RuleSelection>& by_node() const { return allowed_; }

 private:
  NodeId owner_of(NodeId node) const;

  const Record& record_;
  /// For each node, the move that it belongs to. Only a record with allowances needs it.
  std::vector<NodeId> owners_;
  std::map<NodeId, RuleSelection> allowed_;
};

}  // namespace kifu
