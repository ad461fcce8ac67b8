#pragma once

#include <memory>

#include "batch/game_reader.hpp"
#include "check/checked_game.hpp"

namespace kifu {

/// One thread's means to finish the findings of judged games: silenced ones out, and places, hints and repairs in.
class Checker {
 public:
  explicit Checker(bool gives_hints) : gives_hints_{gives_hints} {}

  CheckedGame check(const JudgedGame& game);

 private:
  bool gives_hints_;
  /// Reads a repaired game back; made when the first repair needs it.
  std::unique_ptr<GameReader> proofreader_;
};

}  // namespace kifu
