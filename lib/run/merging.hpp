#pragma once

#include <functional>

#include "document/copy_merger.hpp"
#include "run/copy_finder.hpp"
#include "run/outcome.hpp"

namespace kifu {

/// `--merge`. It takes every game first, since the best copy may come last, and then makes a record of each group.
class Merging {
 public:
  Merging(OutcomeMaker& maker, const RunOptions& options)
      : maker_{maker}, options_{options}, mergers_{options.settings} {}

  /// In input order.
  void add(const TracedGame& game, std::string_view packed_game) { copies_.add(game, packed_game); }
  /// Hands over the outcomes in the order of the best copies. Returns how many games went into another.
  std::uint64_t finish(const std::function<void(std::vector<Outcome>&)>& store);

 private:
  struct Merged {
    std::vector<Outcome> outcomes;
    std::size_t absorbed = 0;
  };

  Merged merge(const CopyFinder::Group& group);

  OutcomeMaker& maker_;
  const RunOptions& options_;
  CopyFinder copies_;
  tbb::enumerable_thread_specific<CopyMerger> mergers_;
};

}  // namespace kifu
