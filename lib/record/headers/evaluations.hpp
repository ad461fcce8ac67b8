#pragma once

#include <optional>
#include <vector>

#include "record/record.hpp"

namespace kifu {

/// What a program thought of a position, from Black's side. It holds only what the record gives.
struct Evaluation {
  /// A shogi engine's score.
  std::optional<double> centipawns;
  /// The chance to win in Go.
  std::optional<double> win_per_cent;
  /// The points by which Black leads in Go.
  std::optional<double> lead;

  /// For outputs that have one column for both games.
  std::optional<double> as_number() const { return centipawns ? centipawns : win_per_cent; }
};

/// For each node, the evaluation of the position before its move.
class Evaluations {
 public:
  explicit Evaluations(const Record& record);

  Evaluation before(NodeId node) const { return node < values_.size() ? values_[node] : Evaluation{}; }

 private:
  std::vector<Evaluation> values_;
};

}  // namespace kifu
