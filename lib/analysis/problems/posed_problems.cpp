#include "analysis/problems/posed_problems.hpp"

#include "analysis/mate/played_line.hpp"
#include "analysis/problems/answer_marks.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

constexpr int longest_answer = 60;

bool marks_a_right_line(const Record& record, const std::vector<NodeId>& starts) {
  const go::AnswerMarks marks{record};
  return std::ranges::all_of(
      starts, [&](NodeId start) { return !marks.right_moves(start, solver_at(record.go, start)).empty(); });
}

/// The record must hold nothing but the starts, the ways to them and what follows.
bool holds_only_problems(const go::Game& game, const std::vector<NodeId>& starts, bool needs_black_stones) {
  constexpr int longest_way = 100;
  std::vector<bool> is_on_way(game.tree.size());
  std::vector<bool> is_in_problem(game.tree.size());
  for (const NodeId start : starts) {
    if (game.tree[start].step.is_move()) return false;
    is_in_problem[start] = true;
    int steps = 0;
    for (NodeId id = start; id != no_node; id = game.tree[id].parent) {
      if (++steps > longest_way) return false;
      is_on_way[id] = true;
    }
  }
  std::vector<unsigned> colors(game.tree.size());
  for (NodeId id = root_node; id < game.tree.size(); ++id) {
    if (const NodeId parent = game.tree[id].parent; parent != no_node) {
      colors[id] = colors[parent];
      is_in_problem[id] = is_in_problem[id] || is_in_problem[parent];
    }
    for (const go::Setup& setup : game.setups_of(game.tree[id].step)) colors[id] |= static_cast<unsigned>(setup.stone);
    if (!is_on_way[id] && !is_in_problem[id]) return false;
  }
  // Black stones alone are a handicap.
  const unsigned needed =
      static_cast<unsigned>(go::Stone::white) | (needs_black_stones ? static_cast<unsigned>(go::Stone::black) : 0U);
  return std::ranges::all_of(starts, [&](NodeId start) { return (colors[start] & needed) == needed; });
}

/// A setup beside a first move is part of an answer, so the problem starts at the setup before it.
std::vector<NodeId> starts_before_moves(const go::Game& game) {
  std::vector<NodeId> latest_setup(game.tree.size());
  for (NodeId id = root_node + 1; id < game.tree.size(); ++id) {
    const go::Step& step = game.tree[id].step;
    latest_setup[id] = step.setup_count > 0 && !step.is_move() ? id : latest_setup[game.tree[id].parent];
  }
  std::vector<NodeId> starts = problem_starts(game);
  for (NodeId& start : starts) start = latest_setup[start];
  std::ranges::sort(starts);
  starts.erase(std::ranges::unique(starts).begin(), starts.end());
  return starts;
}

/// The question may stand in the nodes after the setup, and a pass there gives the other side the turn.
PosedProblem go_problem_at(const go::Game& game, NodeId setup) {
  PosedProblem problem{setup, solver_at(game, setup)};
  for (const NodeId id : line_after(game.tree, setup)) {
    const auto& node = game.tree[id];
    if (node.next_sibling != no_node || node.step.move.action == go::Action::play) return problem;
    // Without a move to come, such nodes hold the answer.
    if (node.first_child == no_node) break;
    problem.start = id;
    if (node.step.is_move()) problem.to_play = opponent(node.step.move.color);
  }
  return {setup, solver_at(game, setup)};
}

std::vector<PosedProblem> shogi_problem_of(const Replay& game) {
  const shogi::Game& record = game.record().shogi;
  if (!game.has_played() || game.has_faulty_start() || record.handicap != nullptr ||
      record.start == shogi::even_start())
    return {};
  const shogi::PlayedLine line{game};
  const shogi::RecordKind kind = kind_of(game, line);
  const GameInfo& info = game.record().info;
  const bool was_played = record.start.king(Color::black) && record.start.king(Color::white) &&
                          !info.black.text.empty() && !info.white.text.empty() &&
                          info.result.ending != Ending::unknown && info.result.ending != Ending::checkmate &&
                          game.record().field("作品名") == nullptr;
  if (kind == shogi::RecordKind::game || was_played) return {};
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
  if (record.go.setups.empty() || count_main_line_moves(record) > longest_answer) return problems;
  const std::vector<NodeId> starts = starts_before_moves(record.go);
  // Old games start with stones of both colours too, but they are long, or have a result.
  const bool is_marked = marks_a_right_line(record, starts);
  const bool has_result = record.info.result.ending != Ending::unknown;
  const bool has_players = !record.info.black.text.empty() && !record.info.white.text.empty();
  if ((has_result && (has_players || !is_marked)) || !holds_only_problems(record.go, starts, !is_marked))
    return problems;
  for (const NodeId start : starts) problems.push_back(go_problem_at(record.go, start));
  return problems;
}

}  // namespace kifu
