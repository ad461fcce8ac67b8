#pragma once

#include <optional>
#include <string_view>

#include "record/headers/evaluations.hpp"

/// The ways in which programs write an evaluation.
namespace kifu {

struct Opinion {
  Evaluation value;
  /// It is about the position after the move, and not from the search that chose the move.
  bool is_analysis = true;
};

namespace shogi {
/// For one line of a comment, without the `*` that opens it.
std::optional<Opinion> opinion_in(std::string_view comment);
}  // namespace shogi

namespace go {
/// `move` is that of the property's node.
std::optional<Opinion> opinion_in(const Property& property, Move move);
}  // namespace go

}  // namespace kifu
