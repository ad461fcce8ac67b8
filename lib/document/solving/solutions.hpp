#pragma once

#include <functional>

#include "analysis/life/life_solver.hpp"
#include "analysis/mate/mate_solver.hpp"
#include "analysis/mate/played_line.hpp"
#include "analysis/problems/problem_check.hpp"
#include "base/failure.hpp"
#include "document/game_reader.hpp"

/// The searches of kifu-solve, the page and the library, for one game that has been read whole and replayed.
namespace kifu {

/// Why a game has no position to search.
struct Unsolvable : Failure {
  using Failure::Failure;
};
/// It may help to name a stone of the group.
struct NoEvidentGroup : Unsolvable {
  using Unsolvable::Unsolvable;
};

struct SolveRequest {
  static constexpr int last_move = std::numeric_limits<int>::max();

  /// After how many moves of the main line.
  std::optional<int> move;
  SearchLimits limits;
  bool wants_shortest = false;
  /// A stone of the Go group to solve, as the user typed it.
  std::string target;
};

struct MateSolution {
  shogi::PlayedLine line;
  /// How many of its moves lead to the position.
  std::size_t index;
  Color attacker;
  shogi::MateAnswer answer;
  std::uint64_t nodes;
  /// A mate is known, but not the shortest one that was asked for.
  bool length_is_open;

  shogi::MateVerdict verdict() const { return length_is_open ? shogi::MateVerdict::unknown : answer.verdict; }
  /// As USI; empty unless the verdict is a mate.
  std::vector<std::string> plays() const;
};

struct LifeSolution {
  go::Board board;
  Color to_move;
  /// The first moves of the record's own solution.
  std::vector<go::Point> suggestions;
  go::LifeAnswer answer;
  std::uint64_t nodes = 0;

  std::vector<std::string> plays() const;
};

// These throw `Unsolvable`.
MateSolution solve_mate(const LoadedGame& game, const SolveRequest& request, shogi::MateSolver& solver);
LifeSolution solve_life(const LoadedGame& game, const SolveRequest& request, go::LifeSolver& solver);
void expect_legal_start(const LoadedGame& shogi_game);
void expect_countable(const LoadedGame& go_game);

/// One for each problem of the record.
std::vector<ProblemCheck> check_problems(const LoadedGame& game, const SearchLimits& limits);

/// Gives each problem of a Go record that holds several as a game of its own, with its number from 1 and that of its
/// first line. Any other record is given as it is, with the number 0.
void for_each_problem(const LoadedGame& game,
                      const std::function<void(const LoadedGame& problem, int number, int variation)>& visit);

}  // namespace kifu
