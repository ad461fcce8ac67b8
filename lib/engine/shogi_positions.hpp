#pragma once

#include <string>
#include <vector>

#include "record/replay.hpp"

namespace kifu::engine {

/// The positions of a main line, as a USI engine is told of them.
class ShogiPositions {
 public:
  /// Throws `EngineFailure` if the start is not fit for an engine.
  explicit ShogiPositions(const Replay& replay);

  /// Null if the line has no such position, or an allowed foul has made it unfit.
  const shogi::Position* at(int moves_played) const;
  /// The `position` command without its line end, followed by `further` moves.
  std::string command(int moves_played, const std::vector<std::string>& further) const;

 private:
  struct Stage {
    shogi::Position position;
    /// The move that led here.
    std::string move;
    /// The earliest stage from which only legal moves lead here.
    std::size_t origin = 0;
    bool is_fit = true;
  };

  std::vector<Stage> stages_;
};

}  // namespace kifu::engine
