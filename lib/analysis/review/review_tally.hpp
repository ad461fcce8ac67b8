#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "analysis/review/game_review.hpp"

namespace kifu {

/// The figures of one player over some games.
struct ReviewTally {
  struct Mean {
    double sum = 0;
    std::int64_t count = 0;

    void add(std::optional<double> value) { *this += Mean{value.value_or(0), value ? 1 : 0}; }
    Mean& operator+=(const Mean& other) {
      sum += other.sum;
      count += other.count;
      return *this;
    }
    /// To two decimals.
    std::optional<double> value() const;
  };

  ReviewTally() = default;
  ReviewTally(const GameReview& review, Color side);
  ReviewTally& operator+=(const ReviewTally& other);

  std::int64_t count(MoveClass grade) const { return classes.at(static_cast<std::size_t>(grade)); }

  std::int64_t games = 0;
  /// Those in which none of the player's moves is evaluated.
  std::int64_t unevaluated_games = 0;
  /// Its count is that of the evaluated moves.
  Mean accuracy;
  std::array<std::int64_t, 4> classes{};
  std::int64_t missed_mates = 0;
  std::int64_t allowed_mates = 0;
  /// By `GamePart`.
  std::array<Mean, 3> loss;
  std::array<Mean, 3> points;
};

}  // namespace kifu
