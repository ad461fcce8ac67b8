#pragma once

#include <optional>
#include <vector>

#include "record/record.hpp"

namespace kifu {

/// The time that each move took. Shogi records state it. Go records state the time left, which does not always tell.
class MoveTimes {
 public:
  explicit MoveTimes(const Record& record);

  std::optional<double> seconds_at(NodeId node) const { return node < seconds_.size() ? seconds_[node] : std::nullopt; }

 private:
  std::vector<std::optional<double>> seconds_;
};

}  // namespace kifu
