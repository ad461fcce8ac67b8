#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/node_budget.hpp"
#include "board/shogi/position.hpp"

namespace kifu::shogi {

namespace mate {
class ProofSearch;
}

inline constexpr std::uint64_t usual_nodes = 1'000'000;

enum class MateVerdict : std::uint8_t { mate, no_mate, unknown };

constexpr std::string_view name_of(MateVerdict verdict) {
  if (verdict == MateVerdict::unknown) return "unknown";
  return verdict == MateVerdict::mate ? "mate" : "no-mate";
}

struct MateQuestion {
  /// A legal one in which the defender has a king. If the defender is to move, it is in check.
  Position position;
  Color attacker;
  /// Boards that the mate must not pass through, and first moves that it must not start with.
  std::vector<Position> avoided;
  std::vector<Move> banned;
  /// Only the verdict, any mate, or a shortest mate against the longest defence.
  enum class Line : std::uint8_t { none, any, shortest } line = Line::any;
  /// A longer mate counts as none.
  std::optional<int> longest;
};

struct MateAnswer {
  MateVerdict verdict = MateVerdict::unknown;
  std::vector<Move> line;
  /// False if the budget ran out before the line was known to be the shortest, or that was not asked for.
  bool is_shortest = false;
};

/// One thread's means to prove or disprove mates by checks. No answer depends on the questions before it.
class MateSolver {
 public:
  MateSolver();
  /// With a table of so many positions.
  explicit MateSolver(std::size_t capacity);
  MateSolver(const MateSolver&) = delete;
  MateSolver& operator=(const MateSolver&) = delete;
  ~MateSolver();

  MateAnswer solve(const MateQuestion& question, NodeBudget& budget);

 private:
  std::unique_ptr<mate::ProofSearch> search_;
};

}  // namespace kifu::shogi
