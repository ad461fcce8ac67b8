#include <set>

#include "record/rules/fouls.hpp"

namespace kifu::rules {

extern const Rule recorded_foul;

namespace {

constexpr Message<2> foul_on_record{recorded_foul, "{}; the record says that this foul ({}) ended the game",
                                    "{}。棋譜にはこの反則（{}）で終局したと記録されています"};

/// The moves whose fouls the record gives as the end of the game.
std::set<NodeId> recorded_fouls(const Replay& game) {
  const Record& record = game.record();
  std::set<NodeId> nodes;
  if (record.game == GameKind::go) {
    go::for_each_foul(game, [&](const go::Ply& ply, const go::Foul& foul) {
      if (ply.variation == 0 && foul.setup == nullptr && !foul.is_allowed && go::ends_game_by_foul(record, ply.node))
        nodes.insert(ply.node);
    });
  } else {
    shogi::for_each_foul(game, [&](const shogi::Ply& ply, const shogi::Foul& foul) {
      if (!foul.is_allowed && is_recorded_foul(record.shogi, ply, foul)) nodes.insert(ply.node);
    });
  }
  return nodes;
}

/// It comes after the rules of play in the list, and turns their errors into notes.
void check_recorded_foul(const Replay& game, Findings& findings) {
  if (findings.all().empty()) return;
  const std::set<NodeId> nodes = recorded_fouls(game);
  for (Finding& finding : findings.all()) {
    const bool is_foul = finding.rule->id == "double-move"
                             ? go::ends_game_by_foul(game.record(), finding.node)
                             : finding.rule->severity == Severity::error && nodes.contains(finding.node);
    if (!is_foul || finding.move.value_or(0) == 0) continue;
    finding.message = {foul_on_record.text, finding.message, finding.rule->id};
    finding.rule = &recorded_foul;
  }
}

}  // namespace

const Rule recorded_foul{
    .id = "recorded-foul",
    .severity = Severity::note,
    .games = Games::both,
    .summary = "The last move breaks a rule, and the record says that the game ended that way.",
    .explanation =
        "The record is true history, so this note replaces the error. It needs an ending such as 反則勝ち "
        "or %ILLEGAL_MOVE, a server's closing comment, or in Go a forfeit by the offender or a void game. The king may "
        "be taken after an ignored check, as some servers have it. In Go it also replaces double-move.",
    .example = "9 ５五歩打\n10 反則勝ち",
    .advice = {"Nothing needs to change. Leave such games out of data that must hold only legal moves.",
               "直す必要はありません。合法手だけが必要なデータからは、この対局を除いてください。"},
    .japanese = {"記録どおりの反則", "最後の手は反則で、棋譜にもそれで終局したとあります。",
                 "実際にあった反則なので、エラーの代わりにこの注記を出します。反則勝ちや %ILLEGAL_MOVE "
                 "などの終局、サーバーの終局コメント、囲碁では反則した側の負けか無勝負が必要です。サーバーによっては、"
                 "王手放置のあと玉を取る手があっても構いません。囲碁では double-move の代わりにもなります。"},
    .check = check_recorded_foul,
};

}  // namespace kifu::rules
