#include "analysis/problems/mate_problem.hpp"

#include <algorithm>
#include <memory>

#include "analysis/problems/solution_check.hpp"
#include "analysis/rules/search_findings.hpp"
#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"

namespace kifu::shogi {
namespace {

Sentence sentence_for(const Slip& slip, const PlayedLine& solution) {
  const auto shown = [&](std::size_t index, std::span<const Move> moves) {
    return rules::line_from_turn(solution, index, moves);
  };
  const std::string line = shown(slip.index, slip.line);
  const std::string own = shown(
      slip.index, std::span{solution.moves}.subspan(slip.index).first(slip.index < solution.moves.size() ? 1 : 0));
  const std::size_t total = slip.index + slip.line.size();
  switch (slip.kind) {
    using enum DefectKind;
    case no_mate:
      return slip.line.empty() ? Sentence{Words{"the problem has no mate", "不詰: この問題は詰みません"}}
                               : Sentence{Wording<1>{"the problem has no mate; its solution fails to {}",
                                                     "不詰: この問題は詰みません。作意には {} で逃れます"},
                                          line};
    case failing_move:
      return {Wording<2>{"there is no mate after {}, since {} escapes", "作意不成立: {}には{}で逃れるため、詰みません"},
              own, shown(slip.index + 1, std::span{slip.line}.subspan(1))};
    case not_a_check: return {Wording<1>{"{} is not a check", "{}は王手ではありません"}, own};
    case cook:
      return {Wording<2>{"the solution plays {}, but {} mates too", "余詰: 作意は{}ですが、{} でも詰みます"}, own,
              line};
    case shorter_mate:
      return {Wording<2>{"the solution plays {}, but {} mates sooner", "早詰: 作意は{}ですが、{} で早く詰みます"}, own,
              line};
    case leftover:
      return {Wording<1>{"the attacker still holds {} at the end of the solution",
                         "駒余り: 詰め上がりで攻方の持駒（{}）が余ります"},
              to_japanese(solution.positions.back().hand(solution.attacker))};
    case longer_defence:
      if (slip.line.size() == 1)
        return {Wording<1>{"the defence {} lasts longer than the solution", "変長: {} の応手は作意より長くなります"},
                line};
      return {Wording<3>{"the solution ends at move {}, but the defence {} lasts until move {}",
                         "変長: 作意は{}手ですが、{} の変化は{}手かかります"},
              solution.moves.size(), line, total};
    case free_choice:
      return {Wording<2>{"in place of {}, the same idea works as {}", "非限定: {}は {} でも同じです"}, own, line};
    case equal_defence:
      return {Wording<1>{"the defence {} is as long, and also leaves no piece in hand",
                         "変同: {} も同じ手数で、駒が余りません"},
              line};
    case detour:
      return {Wording<1>{"{} mates too, by coming back to the solution", "迂回: {} でも、作意に戻って詰みます"}, line};
    case move_order: return {Wording<1>{"the moves also work in the order {}", "手順前後: {} の順でも詰みます"}, line};
    case long_last_move:
      return {Wording<2>{"in place of the last move {}, {} mates later", "最終手余詰: {}の代わりに {} でも詰みます"},
              own, line};
  }
  return {};
}

class MateProblem {
 public:
  MateProblem(const Replay& game, PlayedLine line, bool wants_flaws_and_length, const SearchLimits& limits)
      : game_{game},
        line_{std::move(line)},
        wants_flaws_and_length_{wants_flaws_and_length},
        budget_{limits.budget(usual_nodes)},
        spare_{limits.budget(usual_nodes)} {}

  ProblemCheck check() && {
    result_.place = rules::at_turn({}, game_, line_, 0, {});
    const Color defender = opponent(line_.attacker);
    const auto quiet = std::ranges::find_if(line_.positions, [defender](const Position& each) {
      return each.to_move() == defender && !in_check(each, defender);
    });
    if (quiet != line_.positions.end()) {
      const auto index = static_cast<std::size_t>(quiet - line_.positions.begin() - 1);
      add({DefectKind::not_a_check, index, {line_.moves[index]}});
    } else {
      if (!line_.moves.empty() && line_.positions.back().to_move() == line_.attacker) {
        line_.moves.pop_back();
        line_.positions.pop_back();
      }
      line_.moves.empty() ? check_diagram() : report(*checked(line_.moves));
    }
    result_.nodes += budget_.used();
    return std::move(result_);
  }

 private:
  const Position& start() const { return line_.positions.front(); }

  std::unique_ptr<SolutionCheck> checked(std::vector<Move> moves) {
    auto solution = std::make_unique<SolutionCheck>(search_, budget_, start(), line_.attacker, std::move(moves));
    solution->find_faults();
    return solution;
  }

  /// Of the lines of best play, composers mean one that empties the hand. The problem is sound if one of those is.
  void check_diagram() {
    search_.allow(budget_.left());
    if (search_.mates(start()) == Answer::no) return add({DefectKind::no_mate, 0, {}});
    result_.length = search_.length_of(start());
    std::optional<std::vector<Move>> first;
    std::unique_ptr<SolutionCheck> best;
    // The starts of lines that have a fault, which every line that starts so shares.
    std::vector<std::vector<Move>> faulty;
    const auto try_line = [&](std::span<const Move> line) {
      Position end = start();
      for (const Move move : line) end.play(move);
      if (!first) first.emplace(line.begin(), line.end());
      const auto begins_line = [line](const std::vector<Move>& moves) {
        return std::ranges::mismatch(moves, line).in1 == moves.end();
      };
      if (end.hand(line_.attacker) != PieceCounts{} || std::ranges::any_of(faulty, begins_line)) return budget_.spend();
      std::unique_ptr<SolutionCheck> solution = checked({line.begin(), line.end()});
      search_.allow(budget_.left());
      const auto fault = std::ranges::find_if(solution->slips(), is_fatal, &Slip::kind);
      const bool has_fault = fault != solution->slips().end();
      if (has_fault) faulty.emplace_back(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(fault->index + 1));
      if (!best || !has_fault) best = std::move(solution);
      return has_fault;
    };
    if (result_.length) search_.for_each_best_line(start(), *result_.length, try_line);
    // A line that was not reached may be the sound one.
    if (!first || budget_.is_spent()) {
      result_.unchecked = Unchecked::out_of_nodes;
      return;
    }
    line_.nodes.clear();
    report(best ? *best : *checked(*first));
  }

  void report(SolutionCheck& solution) {
    line_.moves = solution.moves();
    line_.positions = solution.positions();
    if (solution.is_unfinished()) result_.unchecked = Unchecked::unfinished;
    if (const std::optional<std::size_t> open = solution.open_at()) {
      result_.unchecked = Unchecked::out_of_nodes;
      result_.place = rules::at_turn({}, game_, line_, *open, {});
    }
    // What follows cannot change the verdict, so it has a bound of its own.
    result_.nodes = std::exchange(budget_, spare_).used();
    solution.complete_lines();
    if (wants_flaws_and_length_) {
      if (!result_.length)
        result_.length = budget_.with_at_most(budget_.left() / 2, [&](NodeBudget&) { return solution.length(); });
      solution.find_flaws();
      solution.complete_lines();
    }
    for (const Slip& slip : solution.slips()) add(slip);
  }

  void add(const Slip& slip) {
    Defect& defect = result_.defects.emplace_back(Defect{slip.kind});
    defect.finding = rules::at_turn({.message = sentence_for(slip, line_)}, game_, line_, slip.index,
                                    slip.line.empty() ? Move{} : slip.line.front());
    for (const Move move : slip.line) defect.line.push_back(to_usi(move));
  }

  const Replay& game_;
  PlayedLine line_;
  bool wants_flaws_and_length_;
  NodeBudget budget_;
  NodeBudget spare_;
  ProblemSearch search_{start(), line_.attacker, budget_};
  ProblemCheck result_;
};

}  // namespace

ProblemCheck check_problem(const Replay& game, bool wants_flaws_and_length, const SearchLimits& limits) {
  // Depths must fit in the search's table.
  constexpr std::size_t longest_solution = 3000;
  PlayedLine line{game};
  const RecordKind kind = kind_of(game, line);
  std::optional<Unchecked> reason;
  if (line.moves.size() > longest_solution) reason = Unchecked::out_of_nodes;
  // A record that says that there is no mate sets another task.
  if (kind == RecordKind::other_problem || game.record().info.result.ending == Ending::no_mate)
    reason = Unchecked::other_kind;
  if (!game.has_played() || game.has_faulty_start() || !game.is_main_line_legal() ||
      game.first_allowed_foul() != no_node)
    reason = Unchecked::illegal;
  if (kind == RecordKind::game) reason = Unchecked::not_a_problem;
  if (reason) return {.unchecked = reason, .place = rules::at_turn({}, game, line, 0, {})};
  return MateProblem{game, std::move(line), wants_flaws_and_length, limits}.check();
}

}  // namespace kifu::shogi
