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
  /// What stands at nodes after `last` is not read.
  explicit Evaluations(const Record& record, NodeId last = no_node);

  Evaluation before(NodeId node) const { return node < values_.size() ? values_[node] : Evaluation{}; }

  /// What the move itself is worth: by a review of the position after it, its player's own value, or another analysis.
  Evaluation of_move(NodeId node) const { return node < of_moves_.size() ? of_moves_[node] : Evaluation{}; }

 private:
  std::vector<Evaluation> values_;
  std::vector<Evaluation> of_moves_;
};

}  // namespace kifu
