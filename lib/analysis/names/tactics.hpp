#pragma once

#include "analysis/names/tracked_board.hpp"

/// Short reading: what a move does to liberties.
namespace kifu::go {

enum class Effect : std::uint8_t {
  captures,
  captures_several,
  /// Exactly one point beside the new stone is vacant afterwards.
  one_liberty_beside,
  gives_atari,
  starts_ladder,
};

class Effects {
 public:
  static constexpr std::size_t combinations = std::size_t{2} << static_cast<unsigned>(Effect::starts_ladder);

  constexpr void add_if(Effect effect, bool holds) { bits_ |= bit(holds) << static_cast<unsigned>(effect); }
  /// One bit for each effect.
  constexpr std::size_t bits() const { return bits_; }

 private:
  unsigned bits_ = 0;
};

/// For a stone that has been played on the board since `before`, and that the chains have not caught up with.
Effects effects_of(TrackedBoard& position, Color color, Point point, const Board::Checkpoint& before);

/// Whether a chain with these two liberties is left with no more by running at either. The board stays as it was.
bool gains_nothing_by_running(Board& board, Point prey, std::array<Point, 2> liberties);

}  // namespace kifu::go
