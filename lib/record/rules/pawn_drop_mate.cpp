#include "board/shogi/notation.hpp"
#include "record/rules/fouls.hpp"

namespace kifu::rules {
namespace {

constexpr shogi::MoveMessage mates_by_pawn_drop{pawn_drop_mate, "{0} mates the king on {4} by dropping a {1} on {2}",
                                                "{0}が{2}に{1}を打って{4}の玉を詰ませています（打ち歩詰め）"};

Finding describe_pawn_drop_mate(const shogi::FoulMove& fault) {
  const shogi::Square king = fault.before().king(opponent(fault.before().to_move()));
  return fault.worded(mates_by_pawn_drop, verbatim(to_japanese(king)), {king});
}

void check_pawn_drop_mate(const Replay& game, Findings& findings) {
  shogi::report_fouls(game, findings, {shogi::Fault::pawn_drop_mate}, describe_pawn_drop_mate);
}

}  // namespace

const Rule pawn_drop_mate{
    .id = "pawn-drop-mate",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "A dropped pawn gives mate.",
    .explanation =
        "A pawn may be dropped with check, and may mate by moving, but may not mate by being dropped "
        "(打ち歩詰め). A defender that is pinned cannot take the pawn.",
    .example = "1 １二歩打    (the king on １一 has no answer)",
    .advice = {"Check the piece dropped. In a problem, this line is a failed try and should stop one move earlier.",
               "打った駒を確認してください。詰将棋なら、この手順は紛れなので1手前で止めてください。"},
    .japanese = {"打ち歩詰め", "歩を打って詰ませています。",
                 "歩を打って王手することや、歩を突いて詰ませることはできますが、歩を打って詰ませることはできません。動"
                 "くと玉が取られる駒では、その歩を取れません。"},
    .check = check_pawn_drop_mate,
};

}  // namespace kifu::rules
