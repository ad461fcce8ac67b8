#pragma once

#include <functional>
#include <vector>

#include "base/language.hpp"
#include "record/findings.hpp"
#include "record/replay.hpp"

/// What the rules about illegal moves share. Each function walks the game again, but only if it has something to
/// report.
namespace kifu {

namespace rules {
/// Play can go on after these, if a comment allows them.
extern const Rule dead_piece, double_pawn, pawn_drop_mate, ko, suicide;
}  // namespace rules

namespace go {

/// Calls `visit` for each foul of every line.
void for_each_foul(const Replay& game, const std::function<void(const Ply&, const Foul&)>& visit);
/// Adds what `describe` makes of each foul of that kind.
void report_fouls(const Replay& game, Findings& findings, Fault fault,
                  Finding (*describe)(const Ply&, const Foul&, Span move));

/// Gives a finding the ply's node, number, variation and position, and marks some points.
Finding at_ply(Finding finding, const Ply& ply, const std::vector<Point>& marked = {});

/// Whether a move is the last of the main line, and the result says that a foul by its player ended the game.
bool ends_game_by_foul(const Record& record, NodeId move);

}  // namespace go

namespace shogi {

/// The arguments of a message about a move: {0} is the side, {1} the piece, {2} the destination, {3} the origin, and
/// {4} what else is concerned.
using MoveMessage = Message<5>;

/// An illegal move, and the means to put it into words.
struct FoulMove {
  const Ply& ply;
  const Foul& foul;
  Span span;

  const Position& before() const { return ply.position; }
  Move move() const { return ply.move; }
  /// `marked` are the squares to mark besides those of the move.
  Finding worded(const MoveMessage& message, const Sentence& detail = {}, const std::vector<Square>& marked = {}) const;
  Finding worded_with_origins(const MoveMessage& message, const Origins& origins) const;
};

void for_each_foul(const Replay& game, const std::function<void(const Ply&, const Foul&)>& visit);
/// Adds what `describe` makes of each foul of those kinds.
void report_fouls(const Replay& game, Findings& findings, std::initializer_list<Fault> faults,
                  Finding (*describe)(const FoulMove&));

/// Gives a finding the ply's node, number, variation and position, and marks the squares of the move.
Finding at_ply(Finding finding, const Ply& ply, Move move);

/// Adds findings that have only their nodes so far, as `at_ply` completes them. Those that no line reaches are dropped.
void report_at_nodes(const Replay& game, Findings& findings, std::vector<Finding> pending);

/// Adds the faults of the start position under one rule as one finding, if there are any.
void report_at_start(const Replay& game, Findings& findings, const std::vector<Finding>& faults);

/// Whether the ending after an illegal move says that its culprit lost by a foul.
bool is_recorded_foul(const Game& game, const Ply& ply, const Foul& foul);

}  // namespace shogi

}  // namespace kifu
