#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "record/findings.hpp"
#include "record/record.hpp"

namespace kifu {

/// The comments of a record that say `kifu-lint: allow RULE, RULE`.
class Allowances {
 public:
  /// One rule id in such a comment. It need not be a rule's.
  struct Entry {
    /// The move that the comment belongs to, or the root.
    NodeId node;
    std::string_view id;
    Span comment;
  };

  explicit Allowances(const Record& record);

  bool silence(const Finding& finding) const;
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  NodeId owner_of(NodeId node) const { return node < owners_.size() ? owners_[node] : root_node; }

  /// For each node, the move that it belongs to. Only a record with allowances needs it.
  std::vector<NodeId> owners_;
  std::vector<Entry> entries_;
  std::map<std::string_view, std::set<NodeId>> nodes_by_id_;
};

}  // namespace kifu
