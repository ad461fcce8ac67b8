#include <vector>

#include "board/shogi/start_faults.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/shogi_words.hpp"

namespace kifu::rules {

extern const Rule king_count;

namespace {

constexpr Message<2> several_kings{king_count, "{} has more than one king: {}", "{}の玉が2枚以上あります: {}"};
constexpr Message<1> king_in_hand{king_count, "{} has a king in hand", "{}の持駒に玉があります"};

void check_king_count(const Replay& game, Findings& findings) {
  if (!game.has_faulty_start()) return;
  const shogi::Position& start = game.record().shogi.start;
  std::vector<Finding> faults;
  for (const Color side : both_colors) {
    const std::vector<shogi::Square> kings = squares_holding(start, {side, shogi::Kind::king});
    if (kings.size() > 1)
      faults.push_back(with_marks(make_finding(several_kings, {}, ShogiSide{side}, list_squares(kings)), kings));
    if (start.hand(side)[shogi::Kind::king] > 0) faults.push_back(make_finding(king_in_hand, {}, ShogiSide{side}));
  }
  shogi::report_at_start(game, findings, faults);
}

}  // namespace

const Rule king_count{
    .id = "king-count",
    .severity = Severity::error,
    .games = Games::shogi,
    .summary = "A side has two kings, or a king is in hand.",
    .explanation =
        "Each side has at most one king, and it is on the board. A missing king is fine, since the "
        "attacker in a problem has none.",
    .example = "P+59OU51OU",
    .advice = {"One of the kings usually lacks its v or its minus sign.",
               "たいてい、一方の玉に v かマイナスの記号が抜けています。"},
    .japanese = {"玉の数", "一方に玉が2枚あるか、玉が持駒になっています。",
                 "玉は各側に1枚までで、盤上にあります。詰将棋の攻方のように、玉がないのは問題ありません。"},
    .check = check_king_count,
};

}  // namespace kifu::rules
