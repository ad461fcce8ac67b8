#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "analysis/mate/mate_solver.hpp"
#include "board/shogi/sfen.hpp"
#include "support/mates.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

/// Searches every move, with lengths as composers count them.
// NOLINTBEGIN(misc-no-recursion): it goes five moves deep, and as far again as there are blocks
struct PlainComposer {
  Color attacker;
  /// Futile blocks can go round in a circle, which is no mate.
  std::set<std::uint64_t> earlier;

  bool mates(const shogi::Position& position, int within) const {
    if (within < 0) return false;
    const std::vector<shogi::Move> moves = moves_in_a_mate(position, attacker);
    if (position.to_move() != attacker)
      return std::ranges::all_of(moves, [&](shogi::Move defence) { return loses(position, defence, within); });
    return std::ranges::any_of(moves,
                               [&](shogi::Move check) { return mates(after_move(position, check), within - 1); });
  }

  bool loses(const shogi::Position& position, shogi::Move defence, int within) const {
    const shogi::Position blocked = after_move(position, defence);
    if (mates(blocked, within - 1)) return true;
    if (defence.kind == shogi::Kind::king || !position.at(defence.to).empty()) return false;
    return std::ranges::any_of(moves_in_a_mate(blocked, attacker), [&](shogi::Move capture) {
      if (capture.to != defence.to) return false;
      shogi::Position taken = after_move(blocked, capture);
      taken.add_to_hand(attacker, unpromoted(defence.kind), -1);
      taken.add_to_hand(opponent(attacker), unpromoted(defence.kind), 1);
      PlainComposer later = *this;
      return later.earlier.insert(taken.key()).second && later.mates(taken, within);
    });
  }
  // NOLINTEND(misc-no-recursion)

  std::optional<int> length_of(const shogi::Position& position, int longest) const {
    for (int length = position.to_move() == attacker ? 1 : 0; length <= longest; length += 2) {
      if (mates(position, length)) return length;
    }
    return std::nullopt;
  }
};

struct PlainProblem {
  std::vector<shogi::Position> positions;
  std::vector<shogi::Move> moves;
  int length = 0;
};

/// Best checks, against any defence but a block: so some solutions are not the longest.
std::optional<PlainProblem> random_solved_problem(Random& random, shogi::MateSolver& solver, int longest) {
  shogi::Position start = random_problem(random, 3 + random.below(4));
  const PlainComposer composer{start.to_move()};
  start.add_to_hand(opponent(composer.attacker), shogi::Kind::knight, 1);
  start.add_to_hand(composer.attacker,
                    random.pick(std::vector{shogi::Kind::gold, shogi::Kind::rook, shogi::Kind::lance}), 1);
  // Few random positions have a mate, and the solver finds those far sooner.
  NodeBudget budget{200};
  const shogi::MateQuestion question{.position = start, .attacker = composer.attacker, .longest = longest + 2};
  if (!surplus_kinds(start).empty() || solver.solve(question, budget).line.empty()) return std::nullopt;
  const std::optional<int> length = composer.length_of(start, longest);
  if (!length || (length == 1 && !random.one_in(5))) return std::nullopt;
  PlainProblem problem{{start}, {}, *length};
  for (;;) {
    const shogi::Position position = problem.positions.back();
    const int left = composer.length_of(position, longest).value_or(0);
    if (left == 0) return problem;
    std::vector<shogi::Move> moves = moves_in_a_mate(position, composer.attacker);
    std::erase_if(moves, [&](shogi::Move move) {
      if (position.to_move() == composer.attacker) return !composer.mates(after_move(position, move), left - 1);
      return move.kind != shogi::Kind::king && position.at(move.to).empty();
    });
    if (moves.empty()) return std::nullopt;
    problem.positions.push_back(after_move(position, problem.moves.emplace_back(random.pick(moves))));
  }
}

/// The moves at which the row has a defect of one of those kinds.
std::set<int> moves_with(const nlohmann::json& row, const std::set<std::string>& kinds) {
  std::set<int> moves;
  for (const char* list : {"faults", "flaws"}) {
    for (const nlohmann::json& defect : row[list]) {
      if (kinds.contains(defect["kind"])) moves.insert(defect["move"].get<int>());
    }
  }
  return moves;
}

void expect_plain_faults(const PlainProblem& problem, const nlohmann::json& row) {
  const PlainComposer composer{problem.positions.front().to_move()};
  const int count = static_cast<int>(problem.moves.size());
  std::set<int> longer;
  const std::set<int> seconds = moves_with(row, {"cook", "free-choice", "detour", "move-order"});
  for (int index = 0; index < count; ++index) {
    const shogi::Position& position = problem.positions[static_cast<std::size_t>(index)];
    for (const shogi::Move move : moves_in_a_mate(position, composer.attacker)) {
      if (move == problem.moves[static_cast<std::size_t>(index)]) continue;
      if (index % 2 == 1 && !composer.loses(position, move, count - index)) longer.insert(index + 1);
      const bool is_second =
          index % 2 == 0 && (index + 1 < count || count == 1) && composer.mates(after_move(position, move), 2);
      EXPECT_TRUE(!is_second || seconds.contains(index + 1)) << to_usi(move);
    }
  }
  EXPECT_EQ(row["length"], problem.length);
  EXPECT_EQ(moves_with(row, {"longer-defence"}), longer);
  EXPECT_EQ(moves_with(row, {"leftover"}).empty(),
            problem.positions.back().hand(composer.attacker) == shogi::PieceCounts{});
  EXPECT_EQ(moves_with(row, {"no-mate", "failing-move", "not-a-check", "shorter-mate"}), std::set<int>{});
}

using ProblemLengths = Sandbox;

// With assertions and sanitizers, the exhaustive search of all the problems takes over ten minutes.
#ifdef NDEBUG
constexpr int rounds = 8000;
constexpr int fewest_compared = 100;
#else
constexpr int rounds = 400;
constexpr int fewest_compared = 2;
#endif

TEST_F(ProblemLengths, AndFaultsAgreeWithAnExhaustiveSearch) {
  Random random{37};
  std::vector<PlainProblem> problems;
  std::string text;
  shogi::MateSolver solver;
  for (int round = 0; round < rounds; ++round) {
    const std::optional<PlainProblem> problem = random_solved_problem(random, solver, round % 8 == 0 ? 5 : 3);
    if (!problem) continue;
    text += fmt::format("position sfen {} 1 moves", to_sfen(problems.emplace_back(*problem).positions.front()));
    for (const shogi::Move move : problem->moves) text += ' ' + to_usi(move);
    text += '\n';
  }
  write("problems.usi", text);
  std::istringstream rows{run("kifu-solve --check --format jsonl --nodes 20000 problems.usi").out};
  int compared = 0;
  int with_longer_defence = 0;
  for (std::string line; std::getline(rows, line);) {
    const nlohmann::json row = nlohmann::json::parse(line);
    if (!row["unchecked"].is_null() || row["length"].is_null()) continue;
    const PlainProblem& problem = problems.at(row["index"].get<std::size_t>() - 1);
    SCOPED_TRACE(to_sfen(problem.positions.front()) + ' ' + line);
    expect_plain_faults(problem, row);
    ++compared;
    with_longer_defence += moves_with(row, {"longer-defence"}).empty() ? 0 : 1;
  }
  EXPECT_GT(compared, fewest_compared) << problems.size();
  EXPECT_GE(with_longer_defence, rounds / 2000);
}

}  // namespace
}  // namespace kifu::testing
