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

/// `B+2.5`, `W+0` or `0`, for a counted game.
inline std::string stated_score(const Result& result) {
  return result.winner == Winner::draw
             ? "0"
             : fmt::format("{}+{:g}", result.winner == Winner::black ? 'B' : 'W', result.margin.value_or(0));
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
