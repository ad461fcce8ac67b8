#include "analysis/rules/rules.hpp"
#include "analysis/rules/search_findings.hpp"

namespace kifu::rules {
namespace {

constexpr Message<3> second_solution{problem_cooked, "the solution goes on {}, but {} is {} too",
                                     "作意は {0} ですが、{1} でも詰みます（{2}）"};

void check_problem_cooked(const Replay& game, Findings& findings) {
  const shogi::PlayedLine problem{game};
  if (!is_mate_problem(game, problem)) return;
  shogi::MateSolver solver;
  const shogi::Inquiry inquiry = find_cook(problem, solver, findings.search_limits());
  if (inquiry.found.empty())
    return report_undecided(problem_cooked, game, problem, inquiry, shogi::usual_nodes, findings);
  const shogi::Discovery& cook = inquiry.found.front();
  findings.add(at_turn(make_finding(second_solution, {},
                                    line_from_turn(problem, cook.index, std::span{problem.moves}.subspan(cook.index)),
                                    line_from_turn(problem, cook.index, cook.line), length_of(cook)),
                       game, problem, cook.index, cook.line.front()));
}

}  // namespace

const Rule problem_cooked{
    .id = "problem-cooked",
    .severity = Severity::warning,
    .games = Games::shogi,
    .summary = "A mate problem has a second solution, or a shorter one.",
    .explanation =
        "At each of the attacker's turns in the main line, no other check may lead to mate. These are no fault: "
        "another "
        "last move; a pawn, bishop or rook that promotes or not; a drop nearer or farther on the same line; and a "
        "detour "
        "that comes back to a position of the solution.",
    .example = "1 ３二歩成(33) … 5 ２二金打    (but 1 ２三金打 mates in three)",
    .advice = {"Compare the diagram with the source. If it agrees, the problem is cooked as it was published.",
               "図面を出典と照らし合わせてください。一致していれば、発表時からの余詰です。"},
    .japanese = {"余詰", "詰将棋に別の詰め方か、早詰があります。",
                 "本譜の攻方の各手番で、ほかの王手では詰まないことが必要です。最終手余詰、歩・角・飛の成不成、同じ線上"
                 "の打ち場所の非限定、作意の局面に戻る迂回は不完全としません。"},
    .on_by_default = false,
    .check = check_problem_cooked,
    .searches = true,
};

}  // namespace kifu::rules
