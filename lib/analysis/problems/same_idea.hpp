#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/shogi/position.hpp"

/// Moves that composers do not count as another solution.
namespace kifu::shogi {

/// Whether the two moves mirror each other in a position that is its own mirror image.
bool are_mirrored(const Position& position, Move one, Move other);

/// The solution with its first move replaced, if that only promotes differently or puts a slider on another square, and
/// the rest still ends in mate.
std::optional<std::vector<Move>> with_free_choice(const Position& position, std::span<const Move> solution, Move other);

}  // namespace kifu::shogi
