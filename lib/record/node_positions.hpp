#pragma once

#include <optional>
#include <vector>

#include "record/any_position.hpp"
#include "record/record.hpp"

/// The position after each node of a game, from one walk. Then each costs the same, however deep its node lies.
namespace kifu::go {

/// All that it takes to play on.
struct KeptPosition {
  Snapshot stones;
  Color to_move;
  std::optional<Point> ko;
};

class NodePositions {
 public:
  /// The game must outlive it.
  explicit NodePositions(const Game& game);

  /// Nothing for an illegal node, and for all that follow one.
  std::optional<KeptPosition> after(NodeId node) const;

 private:
  struct Recorder;

  /// A node keeps only what it changes, until a line has so many changes since its last whole board.
  static constexpr std::uint32_t most_changes = 32;

  struct Entry {
    bool is_legal = false;
    Color to_move = Color::black;
    std::optional<Point> ko;
    /// Since the last whole board; 0 for a node that has one.
    std::uint32_t distance = 0;
    /// Its part of the changes, or where its board is.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  const Game& game_;
  std::vector<Entry> entries_;
  std::vector<std::pair<Point, Stone>> changes_;
  std::vector<Snapshot> boards_;
};

}  // namespace kifu::go

namespace kifu::shogi {

struct KeptPosition {
  Position position;
  /// The move that has led to it, if the node has one.
  Move last;
};

/// Nothing for an illegal node, and for all that follow one.
std::vector<std::optional<KeptPosition>> positions_after_nodes(const Game& game);

}  // namespace kifu::shogi
