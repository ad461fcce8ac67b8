#include "record/rules/fouls.hpp"
#include "record/rules/shogi_words.hpp"

namespace kifu::rules {

extern const Rule illegal_drop;

namespace {

constexpr shogi::MoveMessage drops_promoted{illegal_drop,
                                            "{0} drops a {1} on {2}, but a piece is always dropped unpromoted",
                                            "{0}が{2}に{1}を打っていますが、成った状態では打てません"};
constexpr shogi::MoveMessage not_in_hand{illegal_drop, "{0} drops a {1} on {2}, but has none in hand",
                                         "{0}が{2}に{1}を打っていますが、持駒にありません"};
constexpr shogi::MoveMessage drop_on_piece{illegal_drop, "{0} drops a {1} on {2}, which holds {4}",
                                           "{0}が{2}に{1}を打っていますが、そこには{4}があります"};

Finding describe_illegal_drop(const shogi::FoulMove& fault) {
  if (fault.foul.fault == shogi::Fault::drop_on_piece)
    return fault.worded(drop_on_piece, owned_piece(fault.before().at(fault.move().to)));
  return fault.worded(fault.foul.fault == shogi::Fault::not_in_hand ? not_in_hand : drops_promoted);
}

void check_illegal_drop(const Replay& game, Findings& findings) {
  shogi::report_fouls(game, findings,
                      {shogi::Fault::drops_promoted, shogi::Fault::not_in_hand, shogi::Fault::drop_on_piece},
                      describe_illegal_drop);
}

}  // namespace

const Rule illegal_drop{
    .id = "illegal-drop",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "A dropped piece is not in hand, is promoted, or lands on a piece.",
    .explanation = "A drop takes an unpromoted piece from the mover's hand and puts it on an empty square.",
    .example = "1 ５五角打",
    .advice = {"Check the piece and the square, and look for an earlier capture that the record misses.",
               "駒と升を確認し、それより前に駒を取る手が抜けていないか調べてください。"},
    .japanese = {"打てない駒", "持駒にない駒か成駒を打っているか、駒のある升に打っています。",
                 "駒打ちは、指す側の持駒を成らない状態で空いている升に置く手です。"},
    .check = check_illegal_drop,
};

}  // namespace kifu::rules
