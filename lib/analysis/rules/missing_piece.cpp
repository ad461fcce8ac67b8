#include "analysis/rules/rules.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/shogi_words.hpp"
#include "record/rules/words.hpp"

namespace kifu::rules {
namespace {

constexpr Message<2> pieces_missing{missing_piece, "the start position lacks more than the handicap {} takes away: {}",
                                    "開始局面には{}で落とす駒のほかにも足りない駒があります: {}"};
constexpr Wording<2> so_many_pieces{"{1} × {0}", "{0}{1}枚"};

void check_missing_piece(const Replay& game, Findings& findings) {
  const shogi::Game& record = game.record().shogi;
  if (record.handicap == nullptr || record.start.box() == shogi::PieceCounts{}) return;
  Phrase missing;
  for (const shogi::Kind kind : shogi::base_kinds) {
    const int count = count_in_set(kind) - record.start.count_anywhere(kind);
    if (kind != shogi::Kind::king && count > 0)
      missing.append(msg::list_comma, say(so_many_pieces, piece_name(kind), count));
  }
  if (!missing.empty())
    shogi::report_at_start(game, findings, {make_finding(pieces_missing, {}, record.handicap->name, missing)});
}

}  // namespace

const Rule missing_piece{
    .id = "missing-piece",
    .severity = Severity::warning,
    .games = Games::shogi,
    .summary = "A diagram lacks more pieces than its declared handicap takes away.",
    .explanation =
        "With a handicap declared, every piece is on the board, in a hand or in the box. Without one, "
        "pieces may be missing, as they are in problems.",
    .example = "手合割：飛車落ち    (above a diagram that also lacks a lance)",
    .advice = {"Put the piece back in the diagram or a hand, or correct the handicap.",
               "足りない駒を盤面か持駒に戻すか、手合割を直してください。"},
    .japanese = {"駒の不足", "手合割で落とす駒のほかにも、図に足りない駒があります。",
                 "駒落ちの指定があるときは、すべての駒が盤上、持駒、駒箱のどこかにあるはずです。指定がなければ、詰将棋"
                 "のように駒が足りなくても構いません。"},
    .check = check_missing_piece,
};

}  // namespace kifu::rules
