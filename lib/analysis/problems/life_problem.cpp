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
    result.nodes = judge(claims, *defending);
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

  /// Early moves come first, and each gets a few nodes before any gets many. Returns how many were used.
  std::uint64_t judge(std::vector<Claim>& claims, Color defending) {
    NodeBudget budget = limits_.budget(usual_life_nodes);
    MoveReferee referee{*search_, defending, budget};
    std::ranges::stable_sort(claims, {}, [this](const Claim& claim) { return places_.of_nodes[claim.node].move; });
    std::set<NodeId> ended;
    for (const std::uint64_t share : {budget.left() / 25, budget.left()}) {
      for (Claim& claim : claims) {
        if (!is_legal(claim.node)) claim.ruling = {.doubt = Unchecked::illegal};
        if (claim.ruling.doubt != Unchecked::out_of_nodes || !budget.spend()) continue;
        const auto has_ended = [&ended](NodeId id) { return ended.contains(id); };
        if (std::ranges::any_of(path_to(game_.tree, claim.node), has_ended)) {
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
    return budget.used();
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

void check_problems(const Replay& game, const SearchLimits& limits, const std::function<void(ProblemCheck)>& take) {
  const std::vector<NodeId> starts = problem_starts(game.record().go);
  if (starts.empty()) return take({.unchecked = Unchecked::not_a_problem});
  LifeProblems problems{game, limits};
  for (const NodeId start : starts) take(problems.check(start));
}

}  // namespace kifu::go
