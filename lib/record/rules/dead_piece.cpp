#include <vector>

#include "board/shogi/start_faults.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/shogi_words.hpp"

namespace kifu::rules {
namespace {

constexpr shogi::MoveMessage moves_to_dead_end{dead_piece,
                                               "{0} moves a {1} to {2} without promoting, and it can never move again",
                                               "{0}が{1}を成らずに{2}へ動かしています（行き所のない駒）"};
constexpr shogi::MoveMessage drops_on_dead_end{dead_piece, "{0} drops a {1} on {2}, where it can never move",
                                               "{0}が{2}に{1}を打っています（行き所のない駒）"};
constexpr Message<1> dead_at_start{dead_piece, "in the start position, {} can never move",
                                   "開始局面で、{}は行き所のない駒です"};

Finding describe_dead_piece(const shogi::FoulMove& fault) {
  return fault.worded(fault.move().is_drop() ? drops_on_dead_end : moves_to_dead_end);
}

void check_dead_piece(const Replay& game, Findings& findings) {
  shogi::report_fouls(game, findings, {shogi::Fault::dead_end}, describe_dead_piece);
  if (!game.has_faulty_start()) return;
  const shogi::Position& start = game.record().shogi.start;
  if (const std::vector<shogi::Square> dead = dead_pieces(start); !dead.empty())
    shogi::report_at_start(game, findings,
                           {with_marks(make_finding(dead_at_start, {}, list_pieces(start, dead)), dead)});
}

}  // namespace

const Rule dead_piece{
    .id = "dead-piece",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "A pawn, lance or knight can never move again.",
    .explanation =
        "No unpromoted pawn or lance may stand on the last rank, and no knight on the last two "
        "(行き所のない駒), whether by a move, by a drop or in the start position.",
    .example = "57 ５一歩打",
    .advice = {"For a move, the 成 is usually missing. In a diagram, check which side owns the piece.",
               "指し手なら、たいてい「成」が抜けています。局面図なら、どちらの駒かを確認してください。"},
    .japanese = {"行き所のない駒", "歩、香、桂が二度と動けない位置にあります。",
                 "成っていない歩と香は最奥の段に、桂は奥の2段に置けません。移動でも駒打ちでも、開始局面でも同じです。"},
    .check = check_dead_piece,
};

}  // namespace kifu::rules
