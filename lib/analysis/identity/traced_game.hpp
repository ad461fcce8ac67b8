#pragma once

#include <algorithm>
#include <string>

#include "analysis/identity/sketch.hpp"
#include "analysis/identity/twin_index.hpp"

namespace kifu {

/// A game as the search for copies takes it.
struct TracedGame {
  explicit TracedGame(const Replay& game) : trace{GameTrace::of(game)}, sketch{Sketch::of(trace)}, line{trace.line()} {}
  TracedGame(GameTrace game, const Sketch& its_sketch, std::uint64_t its_line)
      : trace{std::move(game)}, sketch{its_sketch}, line{its_line} {}

  GameTrace trace;
  Sketch sketch;
  std::uint64_t line;
};

/// Finds the few games that are worth comparing with another.
struct CopyIndex {
  /// In rising order.
  std::vector<std::uint32_t> candidates(const TracedGame& game) const {
    std::vector<std::uint32_t> games;
    twins.find(game.line, game.trace.particulars, games);
    sketches.find(game.sketch, games);
    std::ranges::sort(games);
    games.erase(std::ranges::unique(games).begin(), games.end());
    return games;
  }
  void add(const TracedGame& game, std::uint32_t number) {
    twins.add(game.line, game.trace.particulars, number);
    sketches.add(game.sketch, number);
  }

  TwinIndex twins;
  SketchIndex sketches;
};

}  // namespace kifu
