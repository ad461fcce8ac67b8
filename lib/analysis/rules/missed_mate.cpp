#include "analysis/rules/rules.hpp"
#include "analysis/rules/search_findings.hpp"

namespace kifu::rules {
namespace {

constexpr Message<4> mate_was_there{missed_mate, "{} played {}, and missed {}: {}",
                                    "{0}は{1}と指し、{2}を逃しました: {3}"};
constexpr Message<3> resigned_with_mate{missed_mate, "{} resigned, and missed {}: {}",
                                        "{0}は投了しましたが、{1}がありました: {2}"};

void check_missed_mate(const Replay& game, Findings& findings) {
  if (!game.has_played()) return;
  const shogi::PlayedLine line{game};
  if (kind_of(game, line) == shogi::RecordKind::mate_problem) return;
  shogi::MateSolver solver;
  const shogi::Inquiry inquiry =
      find_missed_mates(line, has_resigned_after(game, line), solver, findings.search_limits());
  for (const shogi::Discovery& mate : inquiry.found) {
    const ShogiSide side{line.positions[mate.index].to_move()};
    const std::string moves = line_from_turn(line, mate.index, mate.line);
    Finding finding = mate.index == line.moves.size()
                          ? make_finding(resigned_with_mate, {}, side, length_of(mate), moves)
                          : make_finding(mate_was_there, {}, side,
                                         line_from_turn(line, mate.index, std::span{line.moves}.subspan(mate.index, 1)),
                                         length_of(mate), moves);
    finding.line = mate.line;
    findings.add(at_turn(std::move(finding), game, line, mate.index, mate.line.front()));
  }
  report_undecided(missed_mate, game, line, inquiry, shogi::usual_nodes_in_a_game, findings);
}

}  // namespace

const Rule missed_mate{
    .id = "missed-mate",
    .severity = Severity::note,
    .games = Games::shogi,
    .summary = "A player had a mate by checks of at most 11 moves, and left it.",
    .explanation =
        "Each turn of the main line is searched. A check that keeps a forced mate is no finding, even if it takes "
        "longer. "
        "A move that is not a check is reported, even if it wins, and so is a resignation. This is about the play, and "
        "no fault of the "
        "record.",
    .example = "先手の持駒：金\n1 ９六歩(97)    (５二金打 was mate)",
    .advice = {"Nothing in the record needs to change. Play the line through to learn from it.",
               "棋譜を直す必要はありません。手順を並べて確かめてください。"},
    .japanese = {"詰み逃し", "11手以内の即詰みがあったのに、逃しています。",
                 "本譜の各手番を調べます。詰みを保つ王手は、手数が長くなっても指摘しません。王手でない手は勝ちにつなが"
                 "っても指摘し、投了も同じです。これは指し手についての指摘で、棋譜の誤りではありません。"},
    .on_by_default = false,
    .check = check_missed_mate,
    .searches = true,
};

}  // namespace kifu::rules
