#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "analysis/review/shared_openings.hpp"
#include "record/assessment.hpp"
#include "record/replay.hpp"

/// Where an engine's time goes in a game.
namespace kifu {

/// Answers as `Engine::assess` does: in order, and the searches of one call may learn only from each other.
using Assessor = std::function<std::vector<Assessment>(std::span<const Search>)>;

struct Schedule {
  /// A game asks for at most this many nodes or visits, times its positions.
  std::uint64_t mean_nodes = 1;
  /// Gives each position the mean, in one round.
  bool is_even = false;
  /// How many of the best moves each search is to give.
  int candidates = 1;
};

/// One assessment for each position of the legal main line, for `judge_moves`. A cheap round looks at every position,
/// and deeper rounds at the swings.
///
/// A move is an inaccuracy or worse only by two searches of equal nodes. There is still just one value for each
/// position, so a record that stores them gives the same review again. What `assess` throws is passed on.
std::vector<Assessment> assess_game(const Replay& game, const Schedule& schedule, const Assessor& assess,
                                    SharedOpenings& openings);

}  // namespace kifu
