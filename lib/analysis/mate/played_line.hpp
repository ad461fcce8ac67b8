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
  /// Who gives the checks, if it is a problem.
  Color attacker = Color::black;
};

/// Other problems, such as 必至 and helpmates, are not solved by checks alone.
enum class RecordKind : std::uint8_t { game, mate_problem, other_problem };

RecordKind kind_of(const Replay& game, const PlayedLine& line);

/// Each move as KI2 has it. `last` is where the move before went, if that is known.
std::vector<std::string> in_ki2(Position position, std::span<const Move> moves, Square last = {});

}  // namespace kifu::shogi
