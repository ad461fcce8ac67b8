#pragma once

#include "analysis/mate/mate_solver.hpp"
#include "analysis/mate/played_line.hpp"

namespace kifu::shogi {

/// A longer mate is seldom one that a player could have seen.
inline constexpr int longest_short_mate = 11;
/// For each of the many positions of a game.
inline constexpr std::uint64_t usual_nodes_in_a_game = 100'000;

/// Something that a search has found at one move of a line.
struct Discovery {
  /// Which of the line's moves, from 0.
  std::size_t index = 0;
  std::vector<Move> line;
  bool is_shortest = false;
};

struct Inquiry {
  std::vector<Discovery> found;
  /// The moves at which the bound stopped the search.
  std::vector<std::size_t> undecided;
};

/// Each turn at which the mover had a mate by checks of at most `longest` moves, and then has no mate. With
/// `has_resigned`, so may the turn after the last move.
Inquiry find_missed_mates(const PlayedLine& game, bool has_resigned, MateSolver& solver, const SearchLimits& limits,
                          int longest = longest_short_mate);
/// Whether the side to move resigned where the line ends.
bool has_resigned_after(const Replay& game, const PlayedLine& line);

}  // namespace kifu::shogi
