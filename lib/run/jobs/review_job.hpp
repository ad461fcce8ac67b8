#pragma once

#include <string>
#include <vector>

#include "analysis/review/game_review.hpp"
#include "render/rows.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

struct ReviewJob {
  /// Without one, the evaluations in the records are used.
  std::optional<std::string> engine;
  /// Each as `NAME=VALUE`.
  std::vector<std::string> engine_options;
  /// The mean for a position.
  std::optional<std::uint64_t> nodes;
  /// Every position gets that mean.
  bool is_even = false;
  std::string folder;
  std::string problems_folder;
  MoveClass at_least = MoveClass::mistake;
  bool summarises = false;
  std::vector<std::string> group_by;
  RowFormat format = RowFormat::text;
  GameFilter filter;
};

int run_review(const RunRequest& request, const ReviewJob& job);

}  // namespace kifu
