#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "record/replay.hpp"

namespace kifu::shogi {

/// The legal part of a main line, as the solver takes it.
struct PlayedLine {
  /// For a game that has been played. A problem that gives the defender no hand gets the rest of the box.
  explicit PlayedLine(const Replay& game);

  /// One more than there are moves.
  std::vector<Position> positions;
  std::vector<Move> moves;
  std::vector<NodeId> nodes;
};

/// Whether the record is a problem to be mated by checks alone, and not a game or another kind of problem.
bool is_mate_problem(const Replay& game, const PlayedLine& line);

/// Each move as KI2 has it. `last` is where the move before went, if that is known.
std::vector<std::string> in_ki2(Position position, std::span<const Move> moves, Square last = {});

}  // namespace kifu::shogi
