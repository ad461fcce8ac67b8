#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "record/replay.hpp"

namespace kifu {

/// One position of the legal main line, from which other lines can be tried.
struct Standing {
  /// The part of a line, in USI or SGF points, that can be played from here.
  std::vector<std::string> legal_part_of(std::span<const std::string> line) const;
  /// The same in shogi, as moves.
  std::vector<shogi::Move> legal_moves_of(std::span<const std::string> line) const;

  const Record& record;
  std::size_t moves_played = 0;
  /// The last node that shows it; `no_node` before a move in the root.
  NodeId node = root_node;
  /// The move that was played from it; `no_node` at the end.
  NodeId next = no_node;
  Color to_move = Color::black;

  /// For shogi alone: the position, and where the last move went.
  shogi::Position position;
  shogi::Square last_square;
  /// For Go alone.
  const go::Board* board = nullptr;
};

/// In order, the position after the last move included. A game that was not replayed has none.
void for_each_standing(const Replay& game, const std::function<void(const Standing&)>& visit);

/// Adds the legal part of a line as the last child of `parent`, in a record that has that position there. Returns its
/// first node, or `no_node`.
NodeId add_line(Record& record, NodeId parent, const Standing& from, std::span<const std::string> line);

}  // namespace kifu
