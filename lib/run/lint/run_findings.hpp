#pragma once

#include <optional>
#include <string>

#include "document/finding_counts.hpp"
#include "run/copies/conflict_finder.hpp"
#include "run/copies/duplicate_finder.hpp"
#include "run/lint/baseline.hpp"
#include "run/lint/baseline_referee.hpp"
#include "run/pipeline/totals.hpp"

namespace kifu {

/// What depends on the games that came before: duplicates, the baseline and the counts. It takes games in input order.
class RunFindings {
 public:
  /// An empty path for no baseline.
  RunFindings(const Run& run, const std::string& baseline_path);

  /// Adds `duplicate-game` and `conflicting-copy`, and takes out what the baseline knows.
  void compare_with_earlier(CheckedGame& game);
  /// The same for a game that is only read to compare others with.
  void remember(CheckedGame& game);
  /// Cuts long runs of one warning short, and counts the findings that are left to show.
  void count(CheckedGame& game);

  bool has_baseline() const { return baseline_.has_value(); }
  const FindingCounts& counts() const { return counts_; }
  /// `Checked 3 games in 2 files: 1 error; 4 known to the baseline`
  Phrase summary(const Totals& totals);

 private:
  DuplicateFinder duplicates_;
  ConflictFinder conflicts_;
  std::optional<Baseline> baseline_;
  BaselineReferee referee_;
  std::uint64_t hidden_ = 0;
  FindingCounts counts_;
};

}  // namespace kifu
