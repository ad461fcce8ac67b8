#pragma once

#include <vector>

#include "record/replay.hpp"

namespace kifu::go {

/// The first moves that a problem gives as right: those of the lines that a comment or a mark calls so, or else that of
/// the main line.
std::vector<Point> first_moves_of_solution(const Replay& problem, Color to_move);

}  // namespace kifu::go
