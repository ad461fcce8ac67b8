#include "analysis/review/game_review.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/review/game_parts.hpp"
#include "record/legal_line.hpp"

namespace kifu {
namespace {

/// The least loss of an inaccuracy, a mistake and a blunder.
using ClassBounds = std::array<double, 3>;
constexpr ClassBounds bounds_in_per_cent{5, 10, 20};
constexpr ClassBounds bounds_in_points{3, 6, 12};

/// Classes go by the rounded figures, so that a row never contradicts itself.
double to_one_decimal(double value) { return std::round(value * 10) / 10; }

MoveClass class_within(const ClassBounds& bounds, double loss) {
  return static_cast<MoveClass>(std::ranges::upper_bound(bounds, loss) - bounds.begin());
}

std::optional<double> chance_of_side(Color side, const Continuation* continuation) {
  const std::optional<double> black = continuation == nullptr ? std::nullopt : chance_to_win(*continuation);
  if (!black) return std::nullopt;
  return to_one_decimal(side == Color::black ? *black : 100 - *black);
}

std::optional<double> points_lost_by(Color side, const Continuation* before, const Continuation* after) {
  if (before == nullptr || after == nullptr || !before->value.lead || !after->value.lead) return std::nullopt;
  const double fall = *before->value.lead - *after->value.lead;
  return std::max(0.0, to_one_decimal(side == Color::black ? fall : -fall));
}

JudgedMove judge_turn(const Turn& turn, const Continuation* before, const Continuation* after) {
  JudgedMove move{.node = turn.node, .number = turn.number, .color = turn.color, .play = turn.play()};
  if (before != nullptr) move.line = before->line;
  move.before = chance_of_side(turn.color, before);
  move.after = chance_of_side(turn.color, after);
  move.points = points_lost_by(turn.color, before, after);
  move.is_evaluated = move.points || (move.before && move.after);
  grade_move(move);
  return move;
}

}  // namespace

std::optional<double> chance_to_win(const Continuation& continuation) {
  constexpr double centipawn_scale = 600;
  if (continuation.mate.value_or(0) != 0) return continuation.mate > 0 ? 100 : 0;
  const Evaluation& value = continuation.value;
  if (value.centipawns) return 100 / (1 + std::exp(-*value.centipawns / centipawn_scale));
  return value.win_per_cent;
}

void grade_move(JudgedMove& move) {
  // A fall after the engine's own move shows only that the engine has seen more.
  const bool is_best = !move.line.empty() && move.line.front() == move.play;
  if (move.before && move.after) move.loss = is_best ? 0 : std::max(0.0, to_one_decimal(*move.before - *move.after));
  if (move.points && is_best) move.points = 0;
  move.grade = move.points ? class_within(bounds_in_points, *move.points)
                           : class_within(bounds_in_per_cent, move.loss.value_or(0));
}

double accuracy_of(const JudgedMove& move) {
  // The curves of KaTrain and of lichess.
  if (move.points) return 100 * std::pow(0.75, *move.points);
  return std::clamp(103.17 * std::exp(-0.04354 * move.loss.value_or(0)) - 2.17, 0.0, 100.0);
}

GameReview judge_moves(const Replay& game, std::vector<Assessment> assessments) {
  GameReview review{.assessments = std::move(assessments)};
  const auto best_at = [&review](int moves_played) -> const Continuation* {
    const auto index = static_cast<std::size_t>(moves_played);
    if (index >= review.assessments.size() || review.assessments[index].continuations.empty()) return nullptr;
    return &review.assessments[index].continuations.front();
  };
  GameParts parts{game.record()};
  for (const Turn& turn : LegalLine{game}) {
    JudgedMove& move = review.moves.emplace_back(judge_turn(turn, best_at(turn.number - 1), best_at(turn.number)));
    move.part = parts.part_of(turn);
  }
  return review;
}

}  // namespace kifu
