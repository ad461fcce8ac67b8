#pragma once

#include "analysis/mate/mate_solver.hpp"
#include "analysis/mate/played_line.hpp"

/// What can be wrong with a mate problem, and the mates that players missed.
namespace kifu::shogi {

inline constexpr std::uint64_t usual_nodes = 1'000'000;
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

/// The first of the attacker's moves after which there is no mate, with a defence that escapes if one is known. A
/// problem without a solution has its one discovery at move 0.
Inquiry find_escape(const PlayedLine& problem, MateSolver& solver, const SearchLimits& limits);
/// The first turn at which the attacker has a second way to mate, and that way.
Inquiry find_cook(const PlayedLine& problem, MateSolver& solver, const SearchLimits& limits);
/// Whether the line ends in mate, or where only useless interpositions are left.
bool ends_in_mate(const PlayedLine& problem);

/// Each turn at which the mover had a mate by checks, and then has none. With `has_resigned`, so may the turn after
/// the last move.
Inquiry find_missed_mates(const PlayedLine& game, bool has_resigned, MateSolver& solver, const SearchLimits& limits);
/// Whether the side to move resigned where the line ends.
bool has_resigned_after(const Replay& game, const PlayedLine& line);

}  // namespace kifu::shogi
