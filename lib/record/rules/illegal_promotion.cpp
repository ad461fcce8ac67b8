#include "record/rules/fouls.hpp"

namespace kifu::rules {

extern const Rule illegal_promotion;

namespace {

constexpr shogi::MoveMessage cannot_promote{illegal_promotion, "{0} promotes a {1} on {2}, but a {1} cannot promote",
                                            "{0}が{2}で{1}を成っていますが、{1}は成れません"};
constexpr shogi::MoveMessage promotes_outside_zone{
    illegal_promotion, "{0} promotes a {1} going from {3} to {2}, but neither square is in the promotion zone",
    "{0}が{1}を{3}から{2}へ動かして成っていますが、どちらも敵陣ではありません"};

Finding describe_illegal_promotion(const shogi::FoulMove& fault) {
  return fault.worded(fault.foul.fault == shogi::Fault::cannot_promote ? cannot_promote : promotes_outside_zone);
}

void check_illegal_promotion(const Replay& game, Findings& findings) {
  shogi::report_fouls(game, findings, {shogi::Fault::cannot_promote, shogi::Fault::promotes_outside_zone},
                      describe_illegal_promotion);
}

}  // namespace

const Rule illegal_promotion{
    .id = "illegal-promotion",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "A piece promotes outside the zone, or is of a kind that cannot.",
    .explanation =
        "A move may promote only if it starts or ends in the three far ranks. Golds, kings and promoted "
        "pieces never do.",
    .example = "1 ７六歩成(77)",
    .advice = {"Remove the promotion, or correct the square.", "「成」を削除するか、升を直してください。"},
    .japanese = {"成れない手", "敵陣の外で成っているか、成れない駒が成っています。",
                 "成れるのは、移動元か移動先が敵陣の3段にある手だけです。金、玉、成駒は成れません。"},
    .check = check_illegal_promotion,
};

}  // namespace kifu::rules
