#pragma once

#include <optional>
#include <string>

#include "analysis/review/review_notes.hpp"
#include "run/pipeline/run_options.hpp"
#include "system/output_folder.hpp"

namespace kifu {

/// The assessments of games whose copies are not written yet, each in a file of a hidden folder. Any thread may use it.
class ReviewJournal {
 public:
  ReviewJournal(const OutputFolder& folder, const RunOptions& run) : folder_{folder}, run_{run} {}

  /// Where that reviewer's entry for the game is, if there is one.
  std::string path_for(const Replay& game, const Reviewer& reviewer) const;
  std::optional<AssessedGame> find(const Replay& game, const Reviewer& reviewer) const;
  void add(const Replay& game, const AssessedGame& assessed) const;
  /// Removes the hidden folder if it is empty.
  void close() const;

 private:
  const OutputFolder& folder_;
  const RunOptions& run_;
};

}  // namespace kifu
