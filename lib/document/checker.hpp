#pragma once

#include <memory>

#include "document/checked_game.hpp"
#include "document/game_reader.hpp"

namespace kifu {

/// One thread's means to turn findings into diagnostics, with lines, columns, hints and repairs.
class Checker {
 public:
  struct Options {
    bool gives_hints = true;
    /// The findings will be published, so they must quote nothing private.
    bool is_public = false;
    bool serves_baseline = false;
  };

  explicit Checker(Options options) : options_{options} {}

  CheckedGame check(const LoadedGame& game);

 private:
  Options options_;
  /// Reads a repaired game back; made when the first repair needs it.
  std::unique_ptr<GameReader> copy_reader_;
};

/// Keeps ten findings of each warning about moves, and lets the tenth count the rest. It comes after the baseline, so
/// that old findings cannot crowd out a new one.
void shorten_long_runs(std::vector<Diagnostic>& diagnostics);

}  // namespace kifu
