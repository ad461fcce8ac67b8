#include "analysis/rules/rules.hpp"
#include "record/rules/fouls.hpp"

namespace kifu::rules {
namespace {

constexpr Message<1> passes{pass, "{} passes, which only an analysis may do",
                            "{}がパスしています。パスは検討でしか使えません"};

struct Passes : shogi::Visitor {
  const shogi::Game& game;
  Findings& findings;

  void before_move(const shogi::Ply& ply) const {
    if (ply.move.is_pass())
      findings.add(
          at_ply(make_finding(passes, game.tree[ply.node].span, ShogiSide{ply.position.to_move()}), ply, ply.move));
  }
};

void check_pass(const Replay& game, Findings& findings) {
  if (!game.has_passes()) return;
  Passes visitor{{}, game.record().shogi, findings};
  for_each_position(game.record().shogi, visitor);
}

}  // namespace

const Rule pass{
    .id = "pass",
    .severity = Severity::warning,
    .games = Games::shogi,
    .summary = "A player passes.",
    .explanation =
        "Shogi has no pass, but analyses use one to show a threat. It counts as a move, and the line goes on. Many "
        "programs cannot read it.",
    .example = "1 ７六歩(77)\n2 パス",
    .advice = {"In an analysis, nothing needs to change. In a game, put the move that was played in its place.",
               "検討なら直す必要はありません。対局なら、実際に指された手に置き換えてください。"},
    .japanese = {"パス", "パスがあります。",
                 "将棋にパスはありませんが、狙いを示すために検討で使われます。1手として数え、その先も調べます。読めない"
                 "プログラムが多くあります。"},
    .check = check_pass,
};

}  // namespace kifu::rules
