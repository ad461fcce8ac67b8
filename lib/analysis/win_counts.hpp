#pragma once

#include <cstdint>

#include "record/headers/result.hpp"

namespace kifu {

struct WinCounts {
  std::int64_t games = 0;
  std::int64_t black_wins = 0;
  std::int64_t white_wins = 0;
  std::int64_t draws = 0;

  void add(Winner winner) {
    ++games;
    black_wins += winner == Winner::black ? 1 : 0;
    white_wins += winner == Winner::white ? 1 : 0;
    draws += winner == Winner::draw ? 1 : 0;
  }
};

}  // namespace kifu
