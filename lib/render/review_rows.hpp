#pragma once

#include <array>

#include "analysis/review/game_review.hpp"
#include "render/answer_rows.hpp"

namespace kifu {

inline constexpr std::array<std::string_view, 13> mistake_keys{"move",  "color",  "player",  "play", "best",
                                                               "line",  "before", "after",   "loss", "points",
                                                               "class", "mate",   "position"};

/// Which moves are listed.
struct MistakeChoice {
  MoveClass at_least = MoveClass::mistake;
  std::array<bool, 2> sides{true, true};

  bool takes(const JudgedMove& move) const { return move.grade >= at_least && sides.at(index_of(move.color)); }
};

/// A row for each mistake, or as text a sentence, a board and the better line.
void add_mistakes(const AnswerSheet& sheet, const GameReview& review, const MistakeChoice& choice);

}  // namespace kifu
