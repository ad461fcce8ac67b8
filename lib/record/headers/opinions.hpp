#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "record/headers/evaluations.hpp"

/// The ways in which programs write an evaluation.
namespace kifu {

struct Opinion {
  Evaluation value;
  /// It is about the position after the move, and not from the search that chose the move.
  bool is_analysis = true;
};

/// For a property of either game.
std::optional<Opinion> opinion_at(const Record& record, const Property& property);
/// Gives `value` those parts of `other` that it lacks.
void fill_gaps(Evaluation& value, const Evaluation& other);

namespace shogi {
/// What ShogiHome writes for a mate in the styles that have only numbers.
inline constexpr double mate_score = 30'000;

/// The score or the mate that follows the key.
std::optional<double> score_after(std::string_view text, std::string_view key);
/// For one line of a comment, without the `*` that opens it.
std::optional<Opinion> opinion_in(std::string_view comment);
}  // namespace shogi

namespace go {
/// `move` is that of the property's node.
std::optional<Opinion> opinion_in(const Property& property, Move move);
/// What one value of `KT` unpacks to.
std::string katrain_json_in(std::string_view value);
}  // namespace go

}  // namespace kifu
