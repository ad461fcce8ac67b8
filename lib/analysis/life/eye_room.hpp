#pragma once

#include "analysis/life/situation.hpp"

namespace kifu::go::life {

/// Where the defender could still make eyes.
struct EyeRoom {
  /// The parts of the board in which it could still live. It is dead if there is none.
  Points living_room = 0;
  /// The points that are not filled or spoiled, and those of them that the attacker has no two ways to spoil.
  Points eyes = 0;
  Points firm_eyes = 0;
  /// If it is dead, the points that this depends on.
  Points cause = 0;
};

/// `target` is empty if any of the defender's stones may live.
EyeRoom eye_room_of(const Window& window, const Situation& situation, Points outskirts, Points target);

}  // namespace kifu::go::life
