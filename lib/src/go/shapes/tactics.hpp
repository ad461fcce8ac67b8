#pragma once

#include "go/shapes/position.hpp"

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

struct Outcome {
  Fault fault = Fault::none;
  Effects effects;
};

/// Plays a stone on a point of the position's board if that is legal, and leaves the position to catch up.
Outcome play_and_read(Position& position, Color color, Point point, Suicide suicide);

/// Whether a chain with these two liberties is left with no more by running at either. The board stays as it was.
bool gains_nothing_by_running(Board& board, Point prey, std::array<Point, 2> liberties);

}  // namespace kifu::go
