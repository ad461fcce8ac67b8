#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kifu/game.hpp"

namespace kifu {

/// Numbers to train on, with one entry for each move of a main line. docs/python.md says what the numbers mean.
struct [[gnu::visibility("default")]] Samples {
  /// For Go on a board of that many lines, or with 0 for shogi.
  explicit Samples(int go_size = 0);

  /// False, and nothing is added, for another game or size, and for a game with an error or without a result.
  bool add(const Game& game, std::int64_t number = 0);
  /// Removes the first so many entries, or all that there are, and returns them.
  Samples take(std::size_t count);
  /// The same for entries drawn by chance. The rest change their order.
  Samples take_at_random(std::size_t count, std::uint64_t seed);

  std::size_t size() const { return sides.size(); }
  bool is_shogi() const { return is_shogi_; }
  /// How many lines the board has.
  std::size_t lines() const { return lines_; }

  /// `lines() * lines()` for each entry.
  std::vector<std::int8_t> boards;
  /// 14 for each entry in shogi, and none in Go.
  std::vector<std::uint8_t> hands;
  std::vector<std::int8_t> sides;
  std::vector<std::int16_t> moves;
  std::vector<std::int8_t> results;
  std::vector<float> evaluations;
  /// The number that each entry's game was added with.
  std::vector<std::int64_t> games;
  std::vector<std::int32_t> move_numbers;
  std::vector<float> komis;
  /// Two for each entry.
  std::vector<float> ranks;
  std::vector<float> ratings;
  std::vector<std::int16_t> kos;
  /// `history` for each entry.
  std::vector<std::int16_t> last_moves;
  static constexpr std::size_t history = 8;

 private:
  bool is_shogi_;
  std::size_t lines_;
};

}  // namespace kifu
