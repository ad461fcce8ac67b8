#include "analysis/rules/rules.hpp"
#include "analysis/rules/search_findings.hpp"
#include "board/shogi/notation.hpp"

namespace kifu::rules {
namespace {

constexpr Message<1> pieces_left_over{problem_leftover, "the attacker still holds {} at the end of the solution",
                                      "詰め上がりで攻方の持駒（{}）が余ります"};

void check_problem_leftover(const Replay& game, Findings& findings) {
  const shogi::PlayedLine problem{game};
  const shogi::PieceCounts& hand = problem.positions.back().hand(problem.positions.front().to_move());
  if (hand == shogi::PieceCounts{} || !is_mate_problem(game, problem) || !ends_in_mate(problem)) return;
  findings.add(at_turn(make_finding(pieces_left_over, {}, to_japanese(hand)), game, problem, problem.moves.size() - 1,
                       problem.moves.back()));
}

}  // namespace

const Rule problem_leftover{
    .id = "problem-leftover",
    .severity = Severity::warning,
    .games = Games::shogi,
    .summary = "The attacker holds pieces at the end of a mate problem's solution.",
    .explanation =
        "By convention the solution uses up the attacker's hand. Only a main line that ends in mate is judged.",
    .example = "先手の持駒：金二\n1 ５二金打    (mate, with a gold left)",
    .advice = {"Check the attacker's hand, and that the main line has the longest defence.",
               "攻方の持駒と、本手順が玉方の最長の応手になっているかを確認してください。"},
    .japanese = {"駒余り", "詰将棋の詰め上がりで、攻方の持駒が余っています。",
                 "作意手順では攻方の持駒を使い切るのが決まりです。本譜が詰みで終わる場合だけ調べます。"},
    .on_by_default = false,
    .diagram = Diagram::after_move,
    .check = check_problem_leftover,
};

}  // namespace kifu::rules
