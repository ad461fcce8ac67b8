#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/node_budget.hpp"
#include "record/go_game.hpp"

namespace kifu::go {

namespace life {
class LifeSearch;
}

enum class LifeVerdict : std::uint8_t { lives, kills, ko, fails, unknown };

constexpr std::string_view name_of(LifeVerdict verdict) {
  constexpr std::array<std::string_view, 5> names{"lives", "kills", "ko", "fails", "unknown"};
  return names[static_cast<std::size_t>(verdict)];
}

inline constexpr std::uint64_t usual_life_nodes = 1'000'000;

struct LifeQuestion {
  const Board& board;
  Color to_move;
  /// A stone that must live or die. Without one, it is enough that any of the inner side's stones live.
  std::optional<Point> target;
  /// The first moves of the record's own solution. Where several moves work, one of these is given.
  std::vector<Point> suggestions;
  bool wants_every_move = false;
};

struct LifeAnswer {
  LifeVerdict verdict = LifeVerdict::unknown;
  Color defending = Color::black;
  std::vector<Move> line;
  bool is_seki = false;
  /// Set if only the chain on this point is killed.
  std::optional<Point> part;
  /// The first moves that work as well as the line's, that one included.
  std::vector<Point> moves;
  /// Every other move has been shown to do worse.
  bool has_every_move = false;

  /// No move of the side to move changes anything.
  bool is_settled() const {
    return verdict == LifeVerdict::fails || (!line.empty() && line.front().action == Action::pass);
  }
};

/// One thread's means to solve life and death. No answer depends on the questions before it.
class LifeSolver {
 public:
  LifeSolver();
  LifeSolver(const LifeSolver&) = delete;
  LifeSolver& operator=(const LifeSolver&) = delete;
  ~LifeSolver();

  /// Nothing if there is no evident group, or it is not enclosed in an area small enough to search.
  std::optional<LifeAnswer> solve(const LifeQuestion& question, NodeBudget& budget);

 private:
  std::unique_ptr<life::LifeSearch> search_;
};

}  // namespace kifu::go
