#pragma once

#include <cstddef>
#include <vector>

#include "analysis/review/game_review.hpp"

namespace kifu {

/// The moves that a deeper search is most likely to judge otherwise, the likeliest first, as indices of `review.moves`.
/// Sound moves of a decided game are left out. The review must have an assessment for each position.
std::vector<std::size_t> suspects_in(const GameReview& review);

}  // namespace kifu
