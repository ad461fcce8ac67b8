#include <vector>

#include "board/shogi/start_faults.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/shogi_words.hpp"

namespace kifu::rules {

extern const Rule piece_count;

namespace {

constexpr Message<6> too_many_pieces{
    piece_count,
    "there are {1} {0}s where the set has {2}: {3} on the board, {4} in hand and {5} in the handicap's box",
    "{0}は{2}枚のはずですが{1}枚あります（盤上{3}、持駒{4}、駒落ちの駒箱{5}）"};
constexpr Message<5> too_many_pieces_unboxed{
    piece_count, "there are {1} {0}s where the set has {2}: {3} on the board and {4} in hand",
    "{0}は{2}枚のはずですが{1}枚あります（盤上{3}、持駒{4}）"};

void check_piece_count(const Replay& game, Findings& findings) {
  if (!game.has_faulty_start()) return;
  const shogi::Position& start = game.record().shogi.start;
  std::vector<Finding> faults;
  for (const shogi::Kind kind : surplus_kinds(start)) {
    const int on_board = start.count_on_board(kind);
    const int in_box = start.box()[kind];
    const int total = start.count_anywhere(kind);
    const int in_hand = total - on_board - in_box;
    const Phrase name = piece_name(kind);
    std::vector<shogi::Square> squares;
    for (const shogi::Square square : shogi::all_squares) {
      if (unpromoted(start.at(square).kind()) == kind) squares.push_back(square);
    }
    faults.push_back(with_marks(
        in_box > 0 ? make_finding(too_many_pieces, {}, name, total, count_in_set(kind), on_board, in_hand, in_box)
                   : make_finding(too_many_pieces_unboxed, {}, name, total, count_in_set(kind), on_board, in_hand),
        squares));
  }
  shogi::report_at_start(game, findings, faults);
}

}  // namespace

const Rule piece_count{
    .id = "piece-count",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "Board, hands and box hold more pieces of a kind than the set has.",
    .explanation =
        "The set has 18 pawns, 2 bishops, 2 rooks and 4 of each other piece but the king, promoted or not. A declared "
        "handicap puts its pieces in the box, so a rook-handicap game with two rooks fails. Fewer pieces are fine.",
    .example = "手合割：飛車落ち    (above a diagram with two rooks)",
    .advice = {"Correct the diagram, a hand or the handicap.", "局面図、持駒、手合割のどれかを直してください。"},
    .japanese = {"駒数の超過", "盤上、持駒、駒箱の駒の合計が、本来の枚数を超えています。",
                 "駒は成駒を含めて、歩が18枚、角と飛が2枚ずつ、玉以外のほかの駒が4枚ずつです。駒落ちで落とした駒は駒箱"
                 "にあるものとして数えるため、飛車落ちで飛車が2枚あるとエラーです。少ない分には問題ありません。"},
    .check = check_piece_count,
};

}  // namespace kifu::rules
