#pragma once

#include <fmt/format.h>

#include <cmath>
#include <optional>
#include <string>

#include "record/record.hpp"

/// What the rules about results need of a record's own statements.
namespace kifu {

/// Black's lead in Go as the result states it; nothing unless the game was counted.
inline std::optional<double> stated_lead(const Result& result) {
  if (result.ending != Ending::score) return std::nullopt;
  if (result.winner == Winner::draw) return 0;
  if (!result.margin) return std::nullopt;
  return result.winner == Winner::black ? *result.margin : -*result.margin;
}

/// 3目半
inline std::string points_in_japanese(double points) {
  if (points - std::floor(points) != 0.5) return fmt::format("{:g}目", points);
  return points < 1 ? "半目" : fmt::format("{:g}目半", std::floor(points));
}

/// `B+2.5`, `W+0` or `0`, and 黒2目半勝ち, for a counted game.
inline Phrase stated_score(const Result& result) {
  if (result.winner == Winner::draw) return {"0", "持碁"};
  const bool is_black = result.winner == Winner::black;
  return {fmt::format("{}+{:g}", is_black ? 'B' : 'W', result.margin.value_or(0)),
          fmt::format("{}{}勝ち", is_black ? "黒" : "白", points_in_japanese(result.margin.value_or(0)))};
}

/// The same for Black's lead.
inline Phrase score_of_lead(double lead) {
  const Winner winner = lead > 0 ? Winner::black : Winner::white;
  return stated_score({lead == 0 ? Winner::draw : winner, Ending::score, std::abs(lead)});
}

inline Span span_of_result(const Record& record) {
  const Property* source = record.source_of(Role::result);
  return source == nullptr ? Span{} : source->span;
}

/// Until May 1983, shogi was drawn by one sequence played three times, whatever the count of positions.
inline bool has_old_repetition_rule(const Record& record) {
  return record.info.date && *record.info.date < Date{1983, 5};
}

}  // namespace kifu
