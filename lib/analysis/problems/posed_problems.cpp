#include "analysis/problems/posed_problems.hpp"

#include "analysis/mate/played_line.hpp"
#include "analysis/problems/answer_marks.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

/// Old games start with stones of both colours too, but they are long, or have a result.
bool looks_like_go_problem(const Record& record) {
  constexpr int longest_answer = 60;
  const auto is_set_up = [&record](go::Stone stone) {
    return std::ranges::count(record.go.setups, stone, &go::Setup::stone) > 0;
  };
  return is_set_up(go::Stone::black) && is_set_up(go::Stone::white) && record.go.handicap == 0 &&
         record.info.result.ending == Ending::unknown && count_main_line_moves(record) <= longest_answer;
}

std::vector<PosedProblem> shogi_problem_of(const Replay& game) {
  const shogi::Game& record = game.record().shogi;
  if (!game.has_played() || game.has_faulty_start() || record.handicap != nullptr ||
      record.start == shogi::even_start())
    return {};
  const shogi::PlayedLine line{game};
  const shogi::RecordKind kind = kind_of(game, line);
  if (kind == shogi::RecordKind::game) return {};
  PosedProblem problem{root_node, record.start.to_move(), kind == shogi::RecordKind::mate_problem};
  const shogi::Position& start = line.positions.front();
  const Color defender = opponent(line.attacker);
  const bool has_all_pieces = std::ranges::all_of(shogi::base_kinds, [&start](shogi::Kind each) {
    return each == shogi::Kind::king || start.count_anywhere(each) == shogi::count_in_set(each);
  });
  // A problem from a game has both kings, and its hands are printed as they are.
  if (has_all_pieces && start.hand(defender) != shogi::PieceCounts{} &&
      (!start.king(line.attacker) || (problem.is_mate && record.start.hand(defender) == shogi::PieceCounts{})))
    problem.holds_the_rest = defender;
  return {problem};
}

}  // namespace

std::vector<PosedProblem> problems_posed_by(const Replay& game) {
  const Record& record = game.record();
  if (record.game == GameKind::shogi) return shogi_problem_of(game);
  std::vector<PosedProblem> problems;
  if (!looks_like_go_problem(record)) return problems;
  for (const NodeId start : problem_starts(record.go)) problems.push_back({start, solver_at(record.go, start)});
  return problems;
}

}  // namespace kifu
