#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "record/headers/evaluations.hpp"

/// What an engine is asked about the positions of a game, and what it answers.
namespace kifu {

/// One position of the legal main line.
struct Search {
  /// How many moves have been played, passes included.
  int moves_played = 0;
  /// Nodes in shogi, and visits in Go.
  std::uint64_t nodes = 1;
  /// How many of the best moves are wanted.
  int candidates = 1;
};

/// A way to go on from a position, and what it is worth.
struct Continuation {
  Evaluation value;
  /// The moves to a forced mate in shogi: positive if Black gives it.
  std::optional<int> mate;
  /// Legal moves, as USI, SGF points or `pass`. It may be empty.
  std::vector<std::string> line;
};

struct Assessment {
  /// The best first. Empty if nothing is known about the position.
  std::vector<Continuation> continuations;
  /// What the search has really cost.
  std::uint64_t nodes = 0;
  int depth = 0;
};

}  // namespace kifu
