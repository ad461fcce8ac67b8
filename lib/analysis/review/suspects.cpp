#include "analysis/review/suspects.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kifu {
namespace {

// The weights and bounds here are chosen by reason, and not fitted. scripts/measure-review shows what a change does.

/// What the two games call a mistake, and a lead that is no longer in doubt.
struct Yardstick {
  double mistake;
  double decided;
};
constexpr Yardstick yardstick_in_per_cent{.mistake = 10, .decided = 45};
constexpr Yardstick yardstick_in_points{.mistake = 6, .decided = 30};

const Yardstick& yardstick_for(const JudgedMove& move) {
  return move.points ? yardstick_in_points : yardstick_in_per_cent;
}

/// How far Black is ahead before and after a move, in the unit of its loss.
struct Advantages {
  double before = 0;
  double after = 0;
};

Advantages advantages_around(const GameReview& review, std::size_t index) {
  const JudgedMove& move = review.moves[index];
  if (!move.is_evaluated) return {};
  const auto advantage_at = [&](std::size_t position) {
    const Continuation& best = review.assessments[position].continuations.front();
    return move.points ? best.value.lead.value_or(0) : chance_to_win(best).value_or(50) - 50;
  };
  return {advantage_at(index), advantage_at(index + 1)};
}

bool is_decided_around(const GameReview& review, std::size_t index) {
  const auto [before, after] = advantages_around(review, index);
  const double decided = yardstick_for(review.moves[index]).decided;
  return std::min(before, after) >= decided || std::max(before, after) <= -decided;
}

/// From 0 to 1. A rise counts too, and so does a fall after the best move: either shows that a search missed something.
double swing_at(const GameReview& review, std::size_t index) {
  if (index >= review.moves.size()) return 0;
  const auto [before, after] = advantages_around(review, index);
  return std::min(1.0, std::abs(after - before) / yardstick_for(review.moves[index]).mistake);
}

/// From 0 to 1, and highest at the edge of a mistake. A gross one is hardly in doubt, but its better line will be read.
double closeness_to_mistake(const JudgedMove& move) {
  const double size = move.points.value_or(move.loss.value_or(0)) / yardstick_for(move).mistake;
  return size <= 1 ? size : std::max(0.7, 1 / std::sqrt(size));
}

double suspicion_of(const GameReview& review, std::size_t index) {
  // A shallow search often sees a loss one move late.
  const double nearby = 0.2 * swing_at(review, index + 1) + (index == 0 ? 0 : 0.1 * swing_at(review, index - 1));
  return closeness_to_mistake(review.moves[index]) + 0.4 * swing_at(review, index) + nearby;
}

}  // namespace

std::vector<std::size_t> suspects_in(const GameReview& review) {
  std::vector<std::size_t> suspects;
  std::vector<double> suspicions(review.moves.size());
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    if (review.moves[index].grade == MoveClass::sound && is_decided_around(review, index)) continue;
    suspects.push_back(index);
    suspicions[index] = suspicion_of(review, index);
  }
  std::ranges::sort(suspects, {}, [&](std::size_t index) { return std::pair{-suspicions[index], index}; });
  return suspects;
}

}  // namespace kifu
