#pragma once

#include <functional>
#include <memory>
#include <span>

#include "document/copy_merger.hpp"
#include "run/copies/copy_finder.hpp"
#include "run/writing/outcome.hpp"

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
    /// The copies that the record could not hold, and the warnings about them.
    CopyFinder::Group apart;
    std::string warnings;
  };
  struct Planned {
    CopyFinder::Group group;
    std::unique_ptr<Merged> merged;
  };

  /// Leaves in `joined` the copies that one record holds whole, the best first.
  std::vector<Outcome> merge_what_fits(std::vector<StoredGame*>& joined, std::vector<CopyMerger::Share>& shares);
  std::string notes_on(const RawGame& copy, const RawGame& best, Relation relation, const CopyMerger::Share& share,
                       bool keeps_comments) const;
  /// Takes the copies that stay apart out of the group.
  Merged merge(CopyFinder::Group& group);
  void merge_in_batches(std::span<Planned* const> plans, const std::function<void(Planned&)>& take);

  OutcomeMaker& maker_;
  const RunOptions& options_;
  CopyFinder copies_;
  tbb::enumerable_thread_specific<CopyMerger> mergers_;
};

}  // namespace kifu
