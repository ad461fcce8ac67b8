#include "analysis/problems/life_problem.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "analysis/life/life_solver.hpp"
#include "analysis/problems/answer_marks.hpp"
#include "analysis/problems/move_referee.hpp"

namespace kifu::go {
namespace {

/// Notes where each node stands, as a finding gives it.
struct Places : Visitor {
  struct Place {
    int move = -1;
    int variation = 0;
  };
  std::vector<Place> of_nodes;

  bool at_node(const Ply& ply) {
    of_nodes[ply.node] = {ply.number, ply.variation};
    return true;
  }
  void at_foul(const Ply& ply, const Foul& foul) {
    if (!foul.is_allowed) of_nodes[ply.node].move = -1;
  }
};

class LifeProblems {
 public:
  LifeProblems(const Replay& game, const ProblemQuestions& questions, const SearchLimits& limits)
      : game_{game.record().go}, marks_{game.record()}, questions_{questions}, limits_{limits} {
    places_.of_nodes.resize(game_.tree.size());
    for_each_position(game_, board_, places_);
  }

  ProblemCheck check(NodeId start) {
    ProblemCheck result;
    go_before(start);
    result.place = finding_at(start);
    const Color solver = solver_at(game_, start);
    const std::vector<NodeId> right = marks_.right_moves(start, solver);
    const std::vector<NodeId> wrong = marks_.wrong_first_moves(start, solver);
    const std::string rows = board_.rows();
    const std::optional<Color> defending = life::inner_side(board_);
    if (!defending) result.unchecked = Unchecked::no_group;
    if (right.empty()) result.unchecked = Unchecked::no_marks;
    if (!is_legal(start)) result.unchecked = Unchecked::illegal;
    if (!contains(rows, "X") || !contains(rows, "O")) result.unchecked = Unchecked::not_a_problem;
    if (!defending || !is_legal(start)) return result;

    NodeBudget budget = limits_.budget(usual_life_nodes);
    MoveReferee referee{*search_, *defending, budget};
    // The first moves matter most, so they have the first call on the nodes.
    std::vector<std::pair<NodeId, bool>> claims;
    for (const NodeId node : questions_.defences ? right : std::vector<NodeId>{}) claims.emplace_back(node, true);
    for (const NodeId node : questions_.cooks ? wrong : std::vector<NodeId>{}) claims.emplace_back(node, false);
    std::ranges::stable_sort(claims, {}, [this](const auto& claim) { return places_.of_nodes[claim.first].move; });
    std::vector<NodeId> failed;
    for (const auto& [node, is_right] : claims) {
      const std::vector<NodeId> way = path_to(game_.tree, node);
      if (std::ranges::find_first_of(way, failed) != way.end()) continue;
      Ruling ruling{.doubt = is_legal(node) ? Unchecked::out_of_nodes : Unchecked::illegal};
      if (is_legal(node) && !budget.is_spent()) {
        go_before(node);
        const Move move = game_.tree[node].step.move;
        ruling = is_right ? referee.judge_right_move(board_, move) : referee.judge_wrong_move(board_, move);
      }
      if (!result.unchecked) result.unchecked = ruling.doubt;
      if (ruling.refutation) result.defects.push_back(defect_at(node, is_right, *ruling.refutation));
      if (ruling.refutation || ruling.doubt == Unchecked::other_aim) failed.push_back(node);
    }
    result.nodes = budget.used();
    return result;
  }

 private:
  bool is_legal(NodeId node) const { return places_.of_nodes[node].move >= 0; }

  /// With the node's setup, and without its move.
  void go_before(NodeId node) {
    board_.reset(game_.size);
    for (const NodeId id : path_to(game_.tree, node)) {
      for (const Setup& setup : game_.setups_of(game_.tree[id].step)) apply(setup, board_);
      if (id != node) play(board_, game_, id);
    }
  }

  Finding finding_at(NodeId node) const {
    const auto [move, variation] = places_.of_nodes[node];
    return {.span = game_.tree[node].span,
            .move = std::max(move, 0),
            .variation = variation,
            .node = node,
            .position = AnyPosition{board_}};
  }

  Defect defect_at(NodeId node, bool is_right, const std::vector<Move>& line) const {
    constexpr std::size_t most_shown = 7;
    Defect defect{is_right ? DefectKind::failing_move : DefectKind::cook, finding_at(node)};
    std::vector<std::string> labels;
    for (const Move move : line) {
      defect.line.push_back(to_sgf(move));
      if (labels.size() < most_shown)
        labels.push_back(move.action == Action::play ? to_label(move.point, game_.size) : "pass");
    }
    defect.finding.message = {
        is_right ? Wording<2>{"{} is marked as right, but fails: {}", "{}は正解とされていますが、失敗します: {}"}
                 : Wording<2>{"{} is marked as wrong, but works: {}", "{}は失敗とされていますが、成立します: {}"},
        labels.front(), fmt::format("{}", fmt::join(labels, " "))};
    if (line.front().action == Action::play) defect.finding.marks = {mark_of(line.front().point)};
    return defect;
  }

  const Game& game_;
  AnswerMarks marks_;
  ProblemQuestions questions_;
  SearchLimits limits_;
  Places places_;
  Board board_;
  std::unique_ptr<life::LifeSearch> search_ = std::make_unique<life::LifeSearch>();
};

}  // namespace

void check_problems(const Replay& game, const ProblemQuestions& questions, const SearchLimits& limits,
                    const std::function<void(ProblemCheck)>& take) {
  const std::vector<NodeId> starts = problem_starts(game.record().go);
  if (starts.empty()) return take({.unchecked = Unchecked::not_a_problem});
  LifeProblems problems{game, questions, limits};
  for (const NodeId start : starts) take(problems.check(start));
}

}  // namespace kifu::go
