#include "analysis/rules/conflicting_copy.hpp"

#include "analysis/identity/comparison.hpp"
#include "analysis/rules/rules.hpp"
#include "record/rules/words.hpp"

namespace kifu::rules {
namespace {

constexpr Message<2> copy_conflicts{conflicting_copy, "this is a copy of {}, but {}", "{} と同じ対局ですが、{}"};
constexpr Wording<2> other_winner{"the result is {} here and {} there", "結果がこちらは{}、あちらは{}です"};
constexpr Wording<2> other_komi{"the komi is {} here and {} there", "コミがこちらは{}、あちらは{}です"};
constexpr Wording<3> other_move{"move {} is {} here and {} there", "{}手目がこちらは{}、あちらは{}です"};

Phrase outcome_in(const GameTrace::Facts& facts) {
  if (facts.winner == Winner::draw) return say(Words{"a draw", "引き分け"});
  const Color side = facts.winner == Winner::black ? Color::black : Color::white;
  return say(Wording<1>{"a win for {}", "{}の勝ち"},
             facts.game == GameKind::go ? msg::go_side(side) : msg::shogi_side(side));
}

}  // namespace

const Rule conflicting_copy{
    .id = "conflicting-copy",
    .severity = Severity::warning,
    .games = Games::both,
    .summary = "A copy of this game came earlier in this run, with another winner, komi or move.",
    .explanation =
        "Copies are found by their moves, as kifu-diff --copies finds them. Two copies that disagree cannot both be "
        "right, even if each is legal. A copy that only stops sooner, adds passes or lacks a header is no finding. "
        "With "
        "--shard, only the games of one shard are compared.",
    .example = "(;RE[B+R];B[pd];W[dp];B[pp])\n(;RE[W+R];B[dd];W[pp];B[dp])",
    .advice = {"Compare the two with kifu-diff, and check them against a printed source.",
               "kifu-diff で2つを比べ、元の資料と照らし合わせてください。"},
    .japanese =
        {"食い違う写し", "この実行で先に現れた写しと、勝者、コミ、指し手のどれかが違います。",
         "写しは kifu-diff --copies "
         "と同じく指し手から見つけます。食い違う2つの写しは、どちらも合法でも両方が正しいことはありません。途中で終わる"
         "だけ、パスが多いだけ、ヘッダがないだけの写しは指摘しません。--shard を使うと、同じ組の対局だけを比べます。"},
    .on_by_default = false,
};

}  // namespace kifu::rules

namespace kifu {

Phrase conflict_message(const GameTrace& game, const GameTrace& earlier, const std::string& place) {
  const GameTrace::Facts& here = game.facts;
  const GameTrace::Facts& there = earlier.facts;
  Phrase conflicts;
  if (here.winner != there.winner && here.winner != Winner::unknown && there.winner != Winner::unknown)
    conflicts = say(rules::other_winner, rules::outcome_in(here), rules::outcome_in(there));
  if (here.komi && there.komi && here.komi != there.komi)
    conflicts.append(msg::next_clause, say(rules::other_komi, *here.komi, *there.komi));
  const Comparison comparison = compare(game, earlier);
  if (const std::size_t at = comparison.shared; at < std::min(game.moves.size(), earlier.moves.size())) {
    const MoveCode other = here.game == GameKind::go
                               ? move_code::turned(earlier.moves[at], comparison.symmetry, there.size)
                               : earlier.moves[at];
    const auto spelled = [&](const GameTrace& trace, MoveCode code) {
      return move_code::spelled(here.game, here.size, code,
                                trace.pieces.empty() ? shogi::Kind::none : trace.pieces[at]);
    };
    conflicts.append(msg::next_clause, say(rules::other_move, game.number_of(at), spelled(game, game.moves[at]),
                                           spelled(earlier, other)));
  }
  return conflicts.empty() ? conflicts : say(rules::copy_conflicts.text, place, conflicts);
}

}  // namespace kifu
