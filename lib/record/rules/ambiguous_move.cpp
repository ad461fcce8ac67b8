#include "record/rules/fouls.hpp"

namespace kifu::rules {

extern const Rule ambiguous_move;

namespace {

constexpr shogi::MoveMessage ambiguous{ambiguous_move,
                                       "{0} can move a {1} to {2} from {4}, and the text does not say which",
                                       "{0}の{1}は{4}から{2}へ動けますが、どの駒か書かれていません"};

Finding describe_ambiguous_move(const shogi::FoulMove& fault) {
  return fault.worded_with_origins(ambiguous, origins_fitting(fault.before(), fault.ply.step.move));
}

void check_ambiguous_move(const Replay& game, Findings& findings) {
  shogi::report_fouls(game, findings, {shogi::Fault::ambiguous}, describe_ambiguous_move);
}

}  // namespace

const Rule ambiguous_move{
    .id = "ambiguous-move",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "KI2 text fits more than one legal move.",
    .explanation =
        "KI2 gives no origin. Where two pieces of a kind can reach the square, the move needs 左, 右, 直, "
        "上, 引 or 寄. A piece that is pinned does not count.",
    .example = "▲５八金",
    .advice = {"Add the modifier. The later moves usually show which piece it was.",
               "「右」「上」などを書き加えてください。どの駒かは、たいてい後の手から分かります。"},
    .japanese = {"あいまいな指し手", "KI2 の表記に当てはまる合法手が2つ以上あります。",
                 "KI2 "
                 "には移動元がありません。同じ種類の駒が2枚以上その升に行けるときは、左・右・直・上・引・寄のどれかが必"
                 "要です。動くと自玉に王手がかかる駒は数えません。"},
    .check = check_ambiguous_move,
};

}  // namespace kifu::rules
