#pragma once

#include <string>

#include "analysis/identity/sketch.hpp"

namespace kifu {

/// A game as the search for copies takes it.
struct TracedGame {
  explicit TracedGame(const Replay& game) : trace{GameTrace::of(game)}, sketch{Sketch::of(trace)} {}

  GameTrace trace;
  Sketch sketch;
};

}  // namespace kifu
