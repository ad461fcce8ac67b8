#include "record/rules/fouls.hpp"

namespace kifu::rules {

extern const Rule turn_order;

namespace {

constexpr Message<1> moves_twice{turn_order, "{} moves twice in a row", "{}が2手続けて指しています"};
constexpr Message<2> moves_first{turn_order, "{} moves first, but it is {}'s turn in the start position",
                                 "{}から指していますが、開始局面は{}の手番です"};

Finding describe_turn_order(const shogi::FoulMove& fault) {
  const ShogiSide side{fault.foul.culprit};
  if (fault.ply.number > 1) return make_finding(moves_twice, fault.span, side);
  return make_finding(moves_first, fault.span, side, ShogiSide{fault.before().to_move()});
}

void check_turn_order(const Replay& game, Findings& findings) {
  shogi::report_fouls(game, findings, {shogi::Fault::out_of_turn}, describe_turn_order);
}

}  // namespace

const Rule turn_order{
    .id = "turn-order",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "The same side moves twice.",
    .explanation =
        "CSA, KI2 and JKF say who makes each move, and here it is not the side whose "
        "turn it is. KIF and USI do not say, so there a lost move shows as illegal-move.",
    .example = "+7776FU\n+2726FU",
    .advice = {"Look for a lost or repeated move. At move 1, check the side to move in the start position.",
               "手が抜けていないか、重複していないか調べてください。初手なら、開始局面の手番を確認してください。"},
    .japanese = {"二手指し", "同じ側が続けて2手指しています。",
                 "CSA、KI2、JKF には手番の記号があり、それが実際の手番と違っています。KIF と USI "
                 "には手番の記号がないため、手が抜けていると illegal-move になります。"},
    .check = check_turn_order,
};

}  // namespace kifu::rules
