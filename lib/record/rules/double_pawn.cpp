#include <vector>

#include "board/shogi/start_faults.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/shogi_words.hpp"

namespace kifu::rules {
namespace {

constexpr shogi::MoveMessage drops_second_pawn{double_pawn, "{0} drops a {1} on {2}, but already has one on {4}",
                                               "{0}が{2}に{1}を打っていますが、{4}にすでに歩があります（二歩）"};
constexpr Message<2> pawns_at_start{double_pawn, "in the start position, {} has more than one pawn on a file: {}",
                                    "開始局面で{}が二歩になっています: {}"};

Finding describe_double_pawn(const shogi::FoulMove& fault) {
  std::vector<shogi::Square> pawns = squares_holding(fault.before(), {fault.before().to_move(), shogi::Kind::pawn});
  std::erase_if(pawns, [&](shogi::Square pawn) { return pawn.file() != fault.move().to.file(); });
  return fault.worded(drops_second_pawn, list_squares(pawns), pawns);
}

void check_double_pawn(const Replay& game, Findings& findings) {
  shogi::report_fouls(game, findings, {shogi::Fault::double_pawn}, describe_double_pawn);
  if (!game.has_faulty_start()) return;
  const shogi::Position& start = game.record().shogi.start;
  std::vector<Finding> faults;
  for (const Color side : both_colors) {
    if (const std::vector<shogi::Square> pawns = doubled_pawns(start, side); !pawns.empty())
      faults.push_back(with_marks(make_finding(pawns_at_start, {}, ShogiSide{side}, list_squares(pawns)), pawns));
  }
  shogi::report_at_start(game, findings, faults);
}

}  // namespace

const Rule double_pawn{
    .id = "double-pawn",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "One side has two unpromoted pawns on a file.",
    .explanation =
        "A pawn may not be dropped on a file that holds the player's own unpromoted pawn (二歩). A tokin "
        "does not count. The start position is held to the same rule.",
    .example = "57 ５五歩打    (with a black pawn on ５七)",
    .advice = {"Check the square. If the foul was really played, end the record with 反則勝ち or %ILLEGAL_MOVE.",
               "升を確認してください。実際に指された反則なら、棋譜を「反則勝ち」か %ILLEGAL_MOVE で終えてください。"},
    .japanese = {"二歩", "同じ筋に、同じ側の成っていない歩が2枚あります。",
                 "自分の成っていない歩がある筋には、歩を打てません。と金は数えません。開始局面も同じように調べます。"},
    .check = check_double_pawn,
};

}  // namespace kifu::rules
