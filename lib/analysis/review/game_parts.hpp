#pragma once

#include "analysis/review/game_review.hpp"
#include "record/legal_line.hpp"

namespace kifu {

/// Follows a game from its opening to its endgame.
class GameParts {
 public:
  explicit GameParts(const Record& record) : record_{record} {}

  /// For each turn in order.
  GamePart part_of(const Turn& turn);

 private:
  const Record& record_;
  GamePart reached_ = GamePart::opening;
};

}  // namespace kifu
