#include "analysis/problems/life_problem.hpp"
#include "analysis/problems/mate_problem.hpp"
#include "analysis/rules/rules.hpp"

namespace kifu::rules {
namespace {

constexpr Message<1> problem_not_checked{undecided, "the problem was not checked in full, since {}",
                                         "この問題は最後まで検査できませんでした（{}）"};

const Rule& rule_for(DefectKind kind) {
  if (kind <= DefectKind::not_a_check) return problem_unsolved;
  if (kind <= DefectKind::shorter_mate) return problem_cooked;
  return kind == DefectKind::leftover ? problem_leftover : problem_longer_defence;
}

void report_problem(ProblemCheck check, bool reports_each_fault, Findings& findings) {
  std::vector<const Rule*> reported;
  for (Defect& defect : check.defects) {
    const Rule* rule = &rule_for(defect.kind);
    if (!is_fatal(defect.kind) || !findings.wants(rule) ||
        (!reports_each_fault && std::ranges::count(reported, rule) > 0))
      continue;
    defect.finding.rule = reported.emplace_back(rule);
    findings.add(std::move(defect.finding));
  }
  // An illegal move has a finding of its own, and a position with no marked line may be no problem at all.
  if (check.unchecked == Unchecked::no_marks) return;
  if (!check.unchecked || check.unchecked == Unchecked::not_a_problem || check.unchecked == Unchecked::illegal) return;
  check.place.rule = &undecided;
  check.place.message = make_finding(problem_not_checked, {}, words_for(*check.unchecked)).message;
  findings.add(std::move(check.place));
}

/// One check answers all the rules, so the first of them that is on runs it. It is the same whichever are on.
template <const Rule& Caller>
void check_problem_for(const Replay& game, Findings& findings) {
  const std::array all{&problem_unsolved, &problem_cooked, &problem_longer_defence, &problem_leftover};
  if (*std::ranges::find_if(all, [&](const Rule* rule) { return findings.wants(rule); }) != &Caller) return;
  if (game.record().game == GameKind::shogi)
    return report_problem(shogi::check_problem(game, false, findings.search_limits()), false, findings);
  for (ProblemCheck& check : go::check_problems(game, findings.search_limits()))
    report_problem(std::move(check), true, findings);
}

}  // namespace

const Rule problem_unsolved{
    .id = "problem-unsolved",
    .severity = Severity::warning,
    .games = Games::both,
    .summary = "A problem has no solution, or the one that it gives fails.",
    .explanation =
        "In shogi, each of the attacker's moves in the main line must be a check, and keep a mate against every "
        "defence. A solution "
        "may stop before futile blocks. In Go, each move of a line that is marked as right must at least make a ko.",
    .example = "1 ５二金打    (no piece guards the gold, so the king takes it)",
    .advice = {"Compare the diagram with the source, in shogi with both hands. One missing piece or stone is the usual "
               "cause.",
               "図面（将棋では双方の持駒も）を出典と照らし合わせてください。駒や石が1つ抜けていることがよくあります。"},
    .japanese = {"不詰", "問題に解がないか、正解とされる手順が成立しません。",
                 "詰将棋では、本譜の攻方の手はすべて王手で、どの応手にも詰みを保つ必要があります。無駄合の前で手順が終"
                 "わっていても構いません。"
                 "詰碁では、正解の印がある手順の各手が、少なくともコウになる必要があります。"},
    .on_by_default = false,
    .check = check_problem_for<problem_unsolved>,
    .searches = true,
};

const Rule problem_longer_defence{
    .id = "problem-longer-defence",
    .severity = Severity::warning,
    .games = Games::shogi,
    .summary = "A defence lasts longer than the solution of a mate problem.",
    .explanation =
        "The main line must have the longest defence. Futile blocks do not count. A solution that stops before its "
        "mate gets this "
        "finding too.",
    .example = "1 ２三銀打\n2 １一玉(12)\n3 ２二銀成(23)    (but 2 １三玉 lasts until move 7)",
    .advice = {"Compare the solution with the source. If it agrees, the longer defence should be the main line.",
               "手順を出典と照らし合わせてください。一致していれば、長いほうの変化を本手順にする必要があります。"},
    .japanese =
        {"変長", "詰将棋に、作意より長い変化があります。",
         "本譜は玉方の最長の応手でなければなりません。無駄合は数えません。詰む前に終わっている手順も指摘します。"},
    .on_by_default = false,
    .check = check_problem_for<problem_longer_defence>,
    .searches = true,
};

const Rule problem_cooked{
    .id = "problem-cooked",
    .severity = Severity::warning,
    .games = Games::both,
    .summary = "A problem has a second solution, or a shorter one.",
    .explanation =
        "In shogi, at each of the attacker's turns in the main line, no other check may lead to mate. These are no "
        "fault: another "
        "last move, unless it is the only move; a piece that promotes or not; a slider on another square with the same "
        "play after "
        "it; a mirror image; and a detour that comes back to the solution. In Go, a first move that is marked as wrong "
        "must not "
        "work without a ko.",
    .example = "1 ３二歩成(33) … 5 ２二金打    (but 1 ２三金打 mates in three)",
    .advice = {"Compare the diagram with the source. If it agrees, the problem is cooked as it was published.",
               "図面を出典と照らし合わせてください。一致していれば、発表時からの余詰です。"},
    .japanese = {"余詰", "問題に別の解か、早詰があります。",
                 "詰将棋では、本譜の攻方の各手番で、ほかの王手では詰まないことが必要です。最終手余詰（1手詰を除く）、成"
                 "不成や飛び駒の位置の非限定、"
                 "左右対称の解、作意に戻る迂回は不完全としません。詰碁では、失敗の印がある初手が無条件で成立してはいけ"
                 "ません。"},
    .on_by_default = false,
    .check = check_problem_for<problem_cooked>,
    .searches = true,
};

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
    .check = check_problem_for<problem_leftover>,
    .searches = true,
};

}  // namespace kifu::rules
