#include <algorithm>
#include <vector>

#include "board/shogi/notation.hpp"
#include "board/shogi/start_faults.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/shogi_words.hpp"

namespace kifu::rules {

extern const Rule king_in_check;

namespace {

constexpr shogi::MoveMessage king_walks_into_check{king_in_check,
                                                   "{0} moves the {1} to {2}, where it is attacked by {4}",
                                                   "{0}が{1}を{2}へ動かしていますが、{4}が利いています"};
constexpr shogi::MoveMessage ignores_check{king_in_check,
                                           "{0} plays a {1} to {2} and leaves the king in check from {4}",
                                           "{0}が{2}{1}と指し、{4}の王手を放置しています"};
constexpr shogi::MoveMessage exposes_king{king_in_check, "{0} moves a {1} from {3} to {2} and exposes the king to {4}",
                                          "{0}が{1}を{3}から{2}へ動かし、自玉を{4}の利きにさらしています"};
constexpr Message<1> passes_in_check{king_in_check, "{} passes and leaves the king in check",
                                     "{}が王手を放置してパスしています"};
constexpr Message<3> check_at_start{
    king_in_check, "in the start position, {}'s king on {} is in check from {}, and it is the other side's turn",
    "開始局面で{1}の{0}の玉に{2}の王手がかかっていますが、手番は相手です"};

Finding describe_king_in_check(const shogi::FoulMove& fault) {
  const shogi::Position& before = fault.before();
  const Color side = before.to_move();
  if (fault.move().is_pass()) return make_finding(passes_in_check, fault.span, ShogiSide{side});
  shogi::Position after = before;
  after.play(fault.move());
  std::vector<shogi::Square> squares = attackers(after, after.king(side), opponent(side));
  const Sentence pieces = list_pieces(after, squares);
  const bool was_check =
      std::ranges::any_of(squares, [&](shogi::Square from) { return reaches(before, from, before.king(side)); });
  squares.push_back(before.king(side));
  if (fault.move().kind == shogi::Kind::king) return fault.worded(king_walks_into_check, pieces, squares);
  return fault.worded(was_check ? ignores_check : exposes_king, pieces, squares);
}

void check_king_in_check(const Replay& game, Findings& findings) {
  shogi::report_fouls(game, findings, {shogi::Fault::king_attacked}, describe_king_in_check);
  if (!game.has_faulty_start()) return;
  const shogi::Position& start = game.record().shogi.start;
  const shogi::Square king = king_left_in_check(start);
  if (!king) return;
  std::vector<shogi::Square> squares = attackers(start, king, start.to_move());
  const Finding finding = make_finding(check_at_start, {}, ShogiSide{opponent(start.to_move())}, to_japanese(king),
                                       list_pieces(start, squares));
  squares.push_back(king);
  shogi::report_at_start(game, findings, {with_marks(finding, squares)});
}

}  // namespace

const Rule king_in_check{
    .id = "king-in-check",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "A king is left in check.",
    .explanation =
        "A move may not ignore a check (王手放置), uncover one, or take the king to an attacked square. In "
        "a start position, the side that is not to move may not be in check.",
    .example = "3 ３三角成(88)\n4 ８四歩(83)",
    .advice = {"Check this move and the one that gave check. If the foul was really played, end the record with "
               "反則勝ち or %ILLEGAL_MOVE.",
               "この手と王手をかけた手を確認してください。実際に指された反則なら、棋譜を「反則勝ち」か %ILLEGAL_MOVE "
               "で終えてください。"},
    .japanese = {"王手放置", "玉に王手がかかったままです。",
                 "王手を放置する手、自玉への王手を開ける手、相手の駒の利きに玉を動かす手は指せません。開始局面では、手"
                 "番でない側の玉に王手がかかっていてはいけません。"},
    .check = check_king_in_check,
};

}  // namespace kifu::rules
