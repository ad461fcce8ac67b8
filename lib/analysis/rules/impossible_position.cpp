#include <vector>

#include "analysis/rules/rules.hpp"
#include "board/shogi/mate.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/shogi_words.hpp"

namespace kifu::rules {
namespace {

constexpr Message<2> checks_from_nowhere{impossible_position,
                                         "{}'s king starts in check from {}, and no one move can give these checks",
                                         "開始局面で{}の玉に{}の王手がかかっていますが、1手でこの王手はかけられません"};

void check_impossible_position(const Replay& game, Findings& findings) {
  const shogi::Position& start = game.record().shogi.start;
  if (start == shogi::even_start() || checks_can_arise(start)) return;
  const shogi::Square king = start.king(start.to_move());
  std::vector<shogi::Square> squares = attackers(start, king, opponent(start.to_move()));
  const Finding finding =
      make_finding(checks_from_nowhere, {}, ShogiSide{start.to_move()}, list_pieces(start, squares));
  squares.push_back(king);
  shogi::report_at_start(game, findings, {with_marks(finding, squares)});
}

}  // namespace

const Rule impossible_position{
    .id = "impossible-position",
    .severity = Severity::warning,
    .games = Games::shogi,
    .summary = "No move can have led to the start position.",
    .explanation =
        "One move gives at most two checks, and one of those by uncovering it. A king in three checks, or "
        "in check from two knights, is a sign of a wrong diagram.",
    .example = "P-51OU\nP+43KE63KE\n-",
    .advice = {"Check the pieces around the king, and which side owns them.",
               "玉のまわりの駒と、どちらの駒かを確認してください。"},
    .japanese = {"ありえない局面", "どんな手からも、この開始局面にはなりません。",
                 "1手でかかる王手は2つまでで、そのうち1つは開き王手です。3枚の駒や2枚の桂による王手は、図の誤りを示して"
                 "います。"},
    .check = check_impossible_position,
};

}  // namespace kifu::rules
