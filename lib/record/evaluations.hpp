#pragma once

#include <optional>
#include <vector>

#include "record/record.hpp"

namespace kifu {

/// For each node, what a program thought of the position before its move; empty if the record has no such value. Shogi
/// has the engine's score for Black, and Go has Black's chance to win in per cent.
class Evaluations {
 public:
  explicit Evaluations(const Record& record);

  std::optional<double> before(NodeId node) const { return node < values_.size() ? values_[node] : std::nullopt; }

 private:
  template <typename Step>
  void add_analysis(const Tree<Step>& tree, NodeId node, double value);
  void read_shogi(const Record& record);
  void read_go(const Record& record);

  std::vector<std::optional<double>> values_;
};

}  // namespace kifu
