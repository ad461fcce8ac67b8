#include "record/rules/fouls.hpp"

namespace kifu::rules {

extern const Rule perpetual_check;

namespace {

constexpr Message<2> checks_perpetually{
    perpetual_check, "the position stands for the fourth time, and {} has given check with every move from move {}",
    "同一局面が4回現れ、{}は{}手目から王手を続けています（連続王手の千日手）"};

Finding describe_perpetual_check(const shogi::FoulMove& fault) {
  const bool checker_moved_last = fault.foul.culprit == fault.before().to_move();
  return make_finding(checks_perpetually, fault.span, ShogiSide{fault.foul.culprit},
                      fault.ply.history.first_occurrence() + (checker_moved_last ? 2 : 1));
}

void check_perpetual_check(const Replay& game, Findings& findings) {
  shogi::report_fouls(game, findings, {shogi::Fault::perpetual_check}, describe_perpetual_check);
}

}  // namespace

const Rule perpetual_check{
    .id = "perpetual-check",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "A position repeats four times while one side gives check with every move.",
    .explanation =
        "A fourfold repetition is a draw, unless every move of one side since the first occurrence gave "
        "check (連続王手の千日手); then that side loses. The finding is at the move that completes the "
        "repetition, which either side may make.",
    .example = "+2515HI -1121OU +1525HI -2111OU    (three times)",
    .advice = {"If the game ended here, record it as a loss by foul and not as 千日手.",
               "ここで終局したのなら、千日手ではなく反則負けとして記録してください。"},
    .japanese = {"連続王手の千日手", "一方が王手を続けたまま、同一局面が4回現れています。",
                 "同一局面4回は千日手ですが、最初の局面から一方の手がすべて王手なら、その側の負けです。指摘は4回目の局"
                 "面になった手に付きます。その手はどちらの側の手でもありえます。"},
    .check = check_perpetual_check,
};

}  // namespace kifu::rules
