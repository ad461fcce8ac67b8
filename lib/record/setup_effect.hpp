#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "base/hash.hpp"
#include "board/go/symmetry.hpp"
#include "record/go_game.hpp"

namespace kifu::go {

/// What setup finally leaves on each point, however it is spread over nodes and rectangles.
struct SetupEffect {
  /// Adds the setup of a node, as the symmetry turns it. A point off the board stays, or goes by the name given.
  void add(const Game& game, NodeId node, Symmetry symmetry = Symmetry{0}, std::string_view off_board = {}) {
    for (const Setup& setup : game.setups_of(game.tree[node].step)) {
      for_each_point(setup, [&](Point point) {
        const bool is_on_board = game.size.contains(point);
        const std::string name = to_sgf(is_on_board ? symmetry(point, game.size) : point);
        stones[is_on_board || off_board.empty() ? name : std::string{off_board}] = setup.stone;
      });
    }
  }

  /// 0 if nothing is set up.
  std::uint64_t hash() const {
    std::uint64_t sum = 0;
    for (const auto& [point, stone] : stones) sum = mixed(sum + hash_of(point) + static_cast<std::uint64_t>(stone));
    return sum;
  }

  /// By the point's SGF name.
  std::map<std::string, Stone> stones;
};

/// `AB`, `AW` or `AE`.
constexpr std::string_view property_for(Stone stone) {
  if (stone == Stone::none) return "AE";
  return stone == Stone::black ? "AB" : "AW";
}

}  // namespace kifu::go
