#include "analysis/rules/rules.hpp"
#include "analysis/rules/search_findings.hpp"

namespace kifu::rules {
namespace {

constexpr Message<0> problem_has_no_mate{problem_unsolved, "the problem has no mate", "この問題は詰みません（不詰）"};
constexpr Message<1> move_loses_mate{problem_unsolved, "there is no mate after {}", "{}の後は詰みません"};
constexpr Message<2> defence_escapes{problem_unsolved, "there is no mate after {}, since {} escapes",
                                     "{}には{}で逃れるため、詰みません"};

void check_problem_unsolved(const Replay& game, Findings& findings) {
  const shogi::PlayedLine problem{game};
  // A record that says that there is no mate is true.
  if (!is_mate_problem(game, problem) || game.record().info.result.ending == Ending::no_mate) return;
  shogi::MateSolver solver;
  const shogi::Inquiry inquiry = find_escape(problem, solver, findings.search_limits());
  if (inquiry.found.empty())
    return report_undecided(problem_unsolved, game, problem, inquiry, shogi::usual_nodes, findings);
  if (problem.moves.empty()) return findings.add(at_turn(make_finding(problem_has_no_mate, {}), game, problem, 0, {}));
  const shogi::Discovery& escape = inquiry.found.front();
  const std::string move = line_from_turn(problem, escape.index, std::span{problem.moves}.subspan(escape.index, 1));
  Finding finding = escape.line.empty() ? make_finding(move_loses_mate, {}, move)
                                        : make_finding(defence_escapes, {}, move,
                                                       line_from_turn(problem, escape.index + 1, escape.line));
  findings.add(at_turn(std::move(finding), game, problem, escape.index, problem.moves[escape.index]));
}

}  // namespace

const Rule problem_unsolved{
    .id = "problem-unsolved",
    .severity = Severity::warning,
    .games = Games::shogi,
    .summary = "A mate problem has no mate, or a defence escapes from its solution.",
    .explanation =
        "Each of the attacker's moves in the main line must keep a mate by checks against every defence. A solution "
        "may "
        "stop early, as it does before useless interpositions. A record that ends with 不詰 is no finding.",
    .example = "1 ５二金打    (no piece guards the gold, so the king takes it)",
    .advice = {"Compare the diagram and both hands with the source. One missing piece is the usual cause.",
               "図面と双方の持駒を出典と照らし合わせてください。駒が1枚抜けていることがよくあります。"},
    .japanese = {"不詰", "詰将棋が詰まないか、作意手順に逃れがあります。",
                 "本譜の攻方の手は、どの応手に対しても王手の連続で詰む状態を保つ必要があります。無駄合の前などで、手順"
                 "が途中で終わっていても構いません。「不詰」で終わる棋譜は指摘しません。"},
    .on_by_default = false,
    .check = check_problem_unsolved,
    .searches = true,
};

}  // namespace kifu::rules
