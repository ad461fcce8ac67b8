#include <vector>

#include "analysis/rules/rules.hpp"
#include "analysis/stated_result.hpp"
#include "record/rules/fouls.hpp"

namespace kifu::rules {
namespace {

constexpr Message<0> move_after_ending{play_after_end, "this move follows the end of the game",
                                       "終局の後に指し手があります"};
constexpr Message<1> move_after_repetition{
    play_after_end, "play goes on, but move {} brought a position for the fourth time, which ends the game",
    "{}手目で同一局面が4回現れて千日手が成立していますが、指し手が続いています"};

/// The endings that are written in words of their own, such as a sealed move.
std::vector<bool> endings_with_words(const Record& record) {
  std::vector<bool> has_word(record.shogi.tree.size() + 1);
  for (const Property& property : record.properties()) {
    if (property.kind == PropertyKind::ending_word) has_word[property.node] = true;
  }
  return has_word;
}

struct MovesAfterEnd : shogi::Visitor {
  const Replay& game;
  Findings& findings;
  std::vector<bool> has_word = endings_with_words(game.record());

  void before_move(const shogi::Ply& ply) const {
    const auto& tree = game.record().shogi.tree;
    if (!game.move_at(ply.node).to) return;
    const NodeId parent = tree[ply.node].parent;
    const Ending ending = tree[parent].step.stop.ending;
    // Play is meant to go on after a sealed move, a move taken back, or a word that we do not know.
    if (ending == Ending::other || (ending == Ending::suspended && has_word[parent])) return;
    if (ending != Ending::unknown)
      return findings.add(at_ply(make_finding(move_after_ending, tree[ply.node].span), ply, ply.move));
    if (ply.repeated_at > 0 && ply.number == ply.repeated_at + 1 && !has_old_repetition_rule(game.record()))
      findings.add(at_ply(make_finding(move_after_repetition, tree[ply.node].span, ply.repeated_at), ply, ply.move));
  }
};

void check_play_after_end(const Replay& game, Findings& findings) {
  if (!game.may_go_on_after_end()) return;
  MovesAfterEnd visitor{{}, game, findings};
  for_each_position(game.record().shogi, visitor);
}

}  // namespace

const Rule play_after_end{
    .id = "play-after-end",
    .severity = Severity::warning,
    .games = Games::shogi,
    .summary = "Moves follow an ending or a fourfold repetition.",
    .explanation =
        "A game is over at its ending, and when a position stands for the fourth time (千日手). Play may "
        "go on after a sealed move, and games before May 1983 had another rule of repetition.",
    .example = "2 投了\n3 ３四歩(33)",
    .advice = {"Make the later moves a variation or a second game, or remove the ending.",
               "後の手を変化か別の対局にするか、終局の行を削除してください。"},
    .japanese = {"終局後の指し手", "終局か千日手のあとに指し手があります。",
                 "対局は終局の記録か、同一局面4回で終わります。封じ手のあとは指し継げます。1983年5月より前の対局は、千"
                 "日手の規定が異なります。"},
    .check = check_play_after_end,
};

}  // namespace kifu::rules
