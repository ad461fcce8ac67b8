#include "analysis/problems/life_problem.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <set>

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
  LifeProblems(const Replay& game, const SearchLimits& limits)
      : game_{game.record().go}, marks_{game.record()}, limits_{limits} {
    places_.of_nodes.resize(game_.tree.size());
    for_each_position(game_, board_, places_);
  }

  /// A setup after moves starts a problem too, if a line below it is marked as right.
  std::vector<NodeId> starts() const {
    std::vector<NodeId> all = problem_starts(game_);
    for (NodeId id = root_node + 1; id < game_.tree.size(); ++id) {
      const Step& step = game_.tree[id].step;
      const bool follows_a_move = places_.of_nodes[id].move > (step.is_move() ? 1 : 0);
      if (step.setup_count > 0 && follows_a_move && !marks_.right_moves(id, solver_at(game_, id)).empty())
        all.push_back(id);
    }
    std::ranges::sort(all);
    return all;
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

    std::vector<Claim> claims;
    claims.reserve(right.size() + wrong.size());
    for (const NodeId node : right) claims.push_back({node, true});
    for (const NodeId node : wrong) claims.push_back({node, false});
    NodeBudget budget = limits_.budget(usual_life_nodes);
    MoveReferee referee{*search_, *defending, budget};
    const auto needs_no_move = [&](NodeBudget& /*the_same*/) { return referee.needs_no_move(board_, solver); };
    if (!claims.empty() && budget.with_at_most(budget.left() / 25, needs_no_move)) {
      result.unchecked = Unchecked::other_aim;
      claims.clear();
    }
    judge(claims, referee, budget);
    result.nodes = budget.used();
    const auto count_refuted = [&claims](bool is_right) {
      return std::ranges::count_if(
          claims, [&](const Claim& claim) { return claim.is_right == is_right && claim.ruling.refutation; });
    };
    // Several wrong moves that all work, beside a right one, say more about the frame than about the problem.
    const bool has_other_aim = count_refuted(false) > 1 && count_refuted(true) == 0;
    if (has_other_aim) result.unchecked = Unchecked::other_aim;
    for (const auto& [node, is_right, ruling] : claims) {
      if (!result.unchecked) result.unchecked = ruling.doubt;
      if (!ruling.refutation || has_other_aim) continue;
      go_before(node);
      result.defects.push_back(defect_at(node, is_right, *ruling.refutation));
    }
    return result;
  }

 private:
  /// What the record says of a move.
  struct Claim {
    NodeId node;
    bool is_right;
    Ruling ruling{.doubt = Unchecked::out_of_nodes};
  };

  /// Early moves come first, and each gets a few nodes before any gets many.
  void judge(std::vector<Claim>& claims, MoveReferee& referee, NodeBudget& budget) {
    std::ranges::stable_sort(claims, {}, [this](const Claim& claim) { return places_.of_nodes[claim.node].move; });
    std::set<NodeId> ended;
    for (const std::uint64_t share : {budget.left() / 25, budget.left()}) {
      for (Claim& claim : claims) {
        if (!is_legal(claim.node)) claim.ruling = {.doubt = Unchecked::illegal};
        if (claim.ruling.doubt != Unchecked::out_of_nodes || budget.is_spent()) continue;
        const auto has_ended = [&ended](NodeId id) { return ended.contains(id); };
        const std::vector<NodeId> way = path_to(game_.tree, claim.node);
        // The moves on the way are played too, so they count.
        std::ranges::for_each(way, [&budget](NodeId /*id*/) { budget.spend(); });
        if (std::ranges::any_of(way, has_ended)) {
          claim.ruling = {};
          continue;
        }
        go_before(claim.node);
        const Move move = game_.tree[claim.node].step.move;
        claim.ruling = budget.with_at_most(share, [&](NodeBudget& /*the_same*/) {
          return claim.is_right ? referee.judge_right_move(board_, move) : referee.judge_wrong_move(board_, move);
        });
        if (claim.ruling.refutation || claim.ruling.doubt == Unchecked::other_aim) ended.insert(claim.node);
      }
    }
  }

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
  SearchLimits limits_;
  Places places_;
  Board board_;
  std::unique_ptr<life::LifeSearch> search_ = std::make_unique<life::LifeSearch>();
};

}  // namespace

std::vector<ProblemCheck> check_problems(const Replay& game, const SearchLimits& limits) {
  if (game.record().go.setups.empty()) return {{.unchecked = Unchecked::not_a_problem}};
  LifeProblems problems{game, limits};
  std::vector<ProblemCheck> checks;
  for (const NodeId start : problems.starts()) checks.push_back(problems.check(start));
  if (checks.empty()) checks.push_back({.unchecked = Unchecked::not_a_problem});
  return checks;
}

}  // namespace kifu::go
