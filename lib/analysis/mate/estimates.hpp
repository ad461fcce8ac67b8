#pragma once

#include <cstdint>

#include "analysis/mate/plays.hpp"

/// The proof and disproof numbers that a position starts with, judged from the play that leads to it.
namespace kifu::shogi::mate {

struct Estimate {
  int proof = 0;
  int disproof = 0;
  /// For a check: no answer is in sight, so it is worth testing for mate at once.
  bool looks_like_mate = false;
  /// For a check: the king surely has a cell to go to.
  bool has_sure_escape = false;
};

Estimate estimate_check(const MateBoard& board, const Surroundings& surroundings, Play play);
Estimate estimate_evasion(const MateBoard& board, const Surroundings& surroundings, Play play);

}  // namespace kifu::shogi::mate
