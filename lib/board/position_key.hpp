#pragma once

#include <cstdint>

#include "board/go/board.hpp"
#include "board/go/symmetry.hpp"
#include "board/shogi/position.hpp"

namespace kifu {

/// A number for a position of either game, with whose turn it is. It holds within one run, and is not for storing.
class PositionKey {
 public:
  PositionKey() = default;
  explicit PositionKey(const shogi::Position& position) : value_{position.key()} {}
  /// Of the board as the symmetry turns it.
  PositionKey(const go::Board& board, Color to_move, go::Symmetry symmetry = go::Symmetry{0});

  /// The same for all rotations and reflections of the board.
  static PositionKey under_any_symmetry(const go::Board& board, Color to_move);

  std::uint64_t value() const { return value_; }
  auto operator<=>(const PositionKey&) const = default;

 private:
  std::uint64_t value_ = 0;
};

}  // namespace kifu
