#include "analysis/review/review_tally.hpp"

#include <cmath>

namespace kifu {

std::optional<double> ReviewTally::Mean::value() const {
  if (count == 0) return std::nullopt;
  return std::round(100 * sum / static_cast<double>(count)) / 100;
}

ReviewTally::ReviewTally(const GameReview& review, Color side) : games{1} {
  for (const JudgedMove& move : review.moves) {
    if (move.color != side) continue;
    ++classes.at(static_cast<std::size_t>(move.grade));
    missed_mates += move.mate == MateSlip::missed ? 1 : 0;
    allowed_mates += move.mate == MateSlip::allowed ? 1 : 0;
    if (!move.is_evaluated) continue;
    accuracy.add(accuracy_of(move));
    loss.at(static_cast<std::size_t>(move.part)).add(move.loss);
    points.at(static_cast<std::size_t>(move.part)).add(move.points);
  }
  unevaluated_games = accuracy.count == 0 ? 1 : 0;
}

ReviewTally& ReviewTally::operator+=(const ReviewTally& other) {
  games += other.games;
  unevaluated_games += other.unevaluated_games;
  accuracy += other.accuracy;
  missed_mates += other.missed_mates;
  allowed_mates += other.allowed_mates;
  for (std::size_t grade = 0; grade < classes.size(); ++grade) classes.at(grade) += other.classes.at(grade);
  for (std::size_t part = 0; part < loss.size(); ++part) {
    loss.at(part) += other.loss.at(part);
    points.at(part) += other.points.at(part);
  }
  return *this;
}

}  // namespace kifu
