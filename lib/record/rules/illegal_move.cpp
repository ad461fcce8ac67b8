#include <vector>

#include "board/shogi/start_faults.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/shogi_words.hpp"

namespace kifu::rules {

extern const Rule illegal_move;

namespace {

constexpr shogi::MoveMessage no_candidate{illegal_move, "{0} has no {1} that can move to {2}",
                                          "{2}へ動ける{0}の{1}がありません"};
constexpr shogi::MoveMessage no_fitting_candidate{
    illegal_move, "{0} has no {1} that moves to {2} as the text says; it could come from {4}",
    "表記どおりに{2}へ動く{0}の{1}がありません。{4}からなら動けます"};
constexpr shogi::MoveMessage empty_origin{illegal_move, "{0} moves a {1} from {3} to {2}, but {3} is empty",
                                          "{0}が{1}を{3}から{2}へ動かしていますが、{3}に駒がありません"};
constexpr shogi::MoveMessage wrong_piece{illegal_move, "{0} moves a {1} from {3} to {2}, but {3} holds {4}",
                                         "{0}が{1}を{3}から{2}へ動かしていますが、{3}にあるのは{4}です"};
constexpr shogi::MoveMessage unpromotes{
    illegal_move, "{0} moves a {1} from {3} to {2}, but {3} holds {4}, which cannot turn back",
    "{0}が{1}を{3}から{2}へ動かしていますが、{3}にあるのは{4}で、成った駒は元に戻れません"};
constexpr shogi::MoveMessage unreachable{illegal_move, "{0}'s {1} on {3} cannot move to {2}",
                                         "{3}の{0}の{1}は{2}へ動けません"};
constexpr shogi::MoveMessage blocked{illegal_move, "{0}'s {1} on {3} cannot reach {2}: {4} is in the way",
                                     "{3}の{0}の{1}は{2}へ届きません。途中に{4}があります"};
constexpr shogi::MoveMessage takes_own_piece{illegal_move, "{0} moves a {1} from {3} to {2}, which holds {4}",
                                             "{0}が{1}を{3}から{2}へ動かしていますが、そこには{4}があります"};

Finding describe_illegal_move(const shogi::FoulMove& fault) {
  using shogi::Fault;
  const shogi::Position& before = fault.before();
  const shogi::Move move = fault.move();
  switch (fault.foul.fault) {
    case Fault::no_candidate: {
      const shogi::Origins origins = pieces_reaching(before, move.kind, move.to);
      if (origins.size() > 0) return fault.worded_with_origins(no_fitting_candidate, origins);
      return fault.worded(no_candidate, {}, squares_holding(before, {before.to_move(), move.kind}));
    }
    case Fault::empty_origin: return fault.worded(empty_origin);
    case Fault::opponents_piece:
    case Fault::wrong_piece: return fault.worded(wrong_piece, owned_piece(before.at(move.from)));
    case Fault::unpromotes: return fault.worded(unpromotes, owned_piece(before.at(move.from)));
    case Fault::blocked: {
      const std::vector blocker{first_blocker(before, move.from, move.to)};
      return fault.worded(blocked, list_pieces(before, blocker), blocker);
    }
    case Fault::takes_own_piece: return fault.worded(takes_own_piece, owned_piece(before.at(move.to)));
    default: return fault.worded(unreachable);
  }
}

void check_illegal_move(const Replay& game, Findings& findings) {
  shogi::report_fouls(
      game, findings,
      {shogi::Fault::no_candidate, shogi::Fault::empty_origin, shogi::Fault::opponents_piece, shogi::Fault::wrong_piece,
       shogi::Fault::unpromotes, shogi::Fault::unreachable, shogi::Fault::blocked, shogi::Fault::takes_own_piece},
      describe_illegal_move);
}

}  // namespace

const Rule illegal_move{
    .id = "illegal-move",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "A piece is not there, or cannot go where the move says.",
    .explanation =
        "The origin must hold the mover's piece of the kind named. The piece must reach the destination "
        "with nothing in the way, may not take its own side's piece, and never turns back from promoted.",
    .example = "1 ２二角成(88)",
    .advice = {"Check both squares and the piece. If they look right, an earlier move put a piece on the wrong square.",
               "移動元、移動先、駒を確認してください。正しければ、それより前の手の升が誤っています。"},
    .japanese = {"指せない手", "移動元にその駒がないか、その升へは動けません。",
                 "移動元には、指す側のその種類の駒がなければなりません。駒は途中を遮られずに移動先へ届く必要があり、自"
                 "分の駒は取れず、成駒は元に戻れません。"},
    .check = check_illegal_move,
};

}  // namespace kifu::rules
