#pragma once

#include <functional>
#include <memory>
#include <span>

#include "document/copy_merger.hpp"
#include "run/copies/copy_finder.hpp"
#include "run/writing/archive_import.hpp"
#include "run/writing/outcome.hpp"

namespace kifu {

/// A warning for each header to which the copy gives another value than the merged record.
std::string conflict_warnings(const RawGame& copy, const CopyMerger::Share& share, bool keeps_comments,
                              const Style& style);

/// `--merge`. It takes every game first, since the best copy may come last, and then makes a record of each group.
class Merging {
 public:
  struct Counts {
    /// Games that went into another, and those of them that held nothing else.
    std::uint64_t absorbed = 0;
    std::uint64_t identical = 0;
  };

  Merging(OutcomeMaker& maker, const WritingOptions& writing, const Run& run);

  void add(const TracedGame& game, std::uint64_t digest, std::string_view packed_game);
  /// Hands over the outcomes in an order that a merge of them with their sources would repeat.
  Counts finish(const std::function<void(std::vector<Outcome>&)>& store);
  /// Null without `--into`.
  ArchiveImport* archive() { return archive_.get(); }

 private:
  /// A date, a time of day, and two numbers that settle a tie.
  using Turn = std::tuple<Date, int, std::uint64_t, std::uint64_t>;

  struct Merged {
    std::vector<Outcome> outcomes;
    /// The copies that the record could not hold, and the warnings about them.
    CopyFinder::Group apart;
    std::string warnings;
    std::uint64_t identical = 0;
    bool is_blank = false;
  };
  struct Planned {
    CopyFinder::Group group;
    std::unique_ptr<Merged> merged;
    Turn turn;
  };

  /// Leaves in `joined` the copies that one record holds whole, the best first.
  std::vector<Outcome> merge_what_fits(std::vector<StoredGame*>& joined, std::vector<CopyMerger::Share>& shares);
  /// The copy that a merge of the others would give, or `npos`.
  std::size_t find_earlier_result(const std::vector<StoredGame*>& copies);
  /// Takes the copies that stay apart out of the group.
  Merged merge(Planned& plan);
  /// Says where and when the record of the joined copies is written.
  void place(Planned& plan, std::span<StoredGame* const> joined, std::vector<Outcome>& outcomes) const;
  Turn turn_by_date(const CopyFinder::Group& group) const;
  void merge_in_batches(std::span<Planned* const> plans, const std::function<void(Planned&)>& take);
  /// For a record with neither moves nor setup, which is no copy of anything.
  bool is_written_already(const Merged& merged);

  OutcomeMaker& maker_;
  const DestinationOptions& destination_;
  const RunOptions& options_;
  CopyFinder copies_;
  std::unique_ptr<ArchiveImport> archive_;
  std::unordered_set<std::uint64_t> blank_records_;
  tbb::enumerable_thread_specific<CopyMerger> mergers_;
};

}  // namespace kifu
