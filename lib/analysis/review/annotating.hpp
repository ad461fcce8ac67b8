#pragma once

#include <string>

#include "analysis/review/game_review.hpp"
#include "analysis/review/review_notes.hpp"

/// Puts a review into a record, and takes it out again. The record must be replayed afterwards.
namespace kifu {

struct ReviewToStore {
  const GameReview& review;
  const Reviewer& reviewer;
  /// A digest of the record that the copy is made from.
  std::string source;
  bool has_variations = true;
};

/// `game` is another reading of the same text as `record`, which holds no review and no move beside setup.
void add_review(Record& record, const Replay& game, const ReviewToStore& annotation);

/// Takes out only what `add_review` has put in and nobody has changed since.
void remove_review(Record& record);

}  // namespace kifu
