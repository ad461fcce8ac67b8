#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "analysis/review/game_review.hpp"
#include "analysis/review/review_notes.hpp"
#include "run/pipeline/mapping.hpp"
#include "run/pipeline/run_options.hpp"

namespace kifu {

/// The folder of `-d`: a copy of each game with its review, from which a later run goes on.
class ReviewStore {
 public:
  /// Makes the folder, or throws.
  ReviewStore(const std::string& folder, const RunOptions& run);
  ReviewStore(const ReviewStore&) = delete;
  ReviewStore& operator=(const ReviewStore&) = delete;
  ~ReviewStore();

  /// On any thread: what that reviewer has said of the game in an earlier run. One without an engine takes any
  /// engine's.
  std::optional<AssessedGame> find(const LoadedGame& game, const Reviewer& reviewer);
  /// On any thread, as soon as an engine has done a game, so that a run that is stopped before `write` loses nothing.
  void remember(const LoadedGame& game, const AssessedGame& assessed);

  /// In input order, for each game that was read whole. Trouble with one copy is reported in the output and counted.
  void write(const RawGame& raw, const GameReview& review, const Reviewer& reviewer, Output& output);
  /// After the last game.
  void finish(Output& output);

  std::uint64_t refused() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace kifu
