#include <fmt/format.h>

#include <cstdint>
#include <vector>

#include "analysis/rules/rules.hpp"
#include "record/rules/fouls.hpp"

namespace kifu::rules {
namespace {

constexpr Message<2> misnumbered{move_number, "this move is numbered {} where {} is due",
                                 "手数が{1}のはずですが{0}になっています"};

/// Follows the numbers along each line. The wrong ones of a game are repaired together or not at all.
struct NumberCheck : shogi::Visitor {
  const Replay& game;
  std::vector<Finding> slips;
  bool is_fixable = true;
  std::int32_t due = 1;

  bool at_node(const shogi::Ply& ply) {
    const shogi::Game& record = game.record().shogi;
    const shogi::Step& step = ply.step;
    if (ply.node == root_node) return true;
    if (step.is_move() && !game.move_at(ply.node).to) return is_fixable = false;
    const NodeId parent = record.tree[ply.node].parent;
    const shogi::Step& before = record.tree[parent].step;
    const bool follows_on = step.number == before.number + 1;
    // A diagram may be taken from the middle of a game, and an ending that play goes on after may keep its number.
    if ((parent == root_node && record.starts_in_play()) ||
        (before.is_stop() && follows_on && step.is_move() && before.number == due))
      due = step.number;
    const bool is_second_ending = step.is_stop() && before.is_stop() && !step.stop.is_summary;
    if (step.number != due && !is_second_ending) correct(ply, follows_on);
    // Numbers that are still two or more ahead at the end of a line may be the only sign of lost moves.
    if (record.tree[ply.node].first_child == no_node && step.number > due + 1) is_fixable = false;
    if (step.is_move()) ++due;
    return slips.size() <= limits::findings;
  }

  void correct(const shogi::Ply& ply, bool follows_on) {
    const shogi::Step& step = ply.step;
    const Span span = game.record().shogi.tree[ply.node].span;
    // An ending may count a foul or a sealed move that is not written.
    const bool skips_to_ending = step.is_stop() && !follows_on && step.number > due + 1;
    // Where the end of the record counts as wrong numbers do, moves are lost, and new numbers would hide that.
    if (step.stop.is_summary || skips_to_ending) is_fixable = false;
    if (step.stop.is_summary) return;
    if (skips_to_ending || (step.is_move() && !follows_on))
      slips.push_back(at_ply(make_finding(misnumbered, span, step.number, due), ply, game.move_at(ply.node)));
    if (slips.empty()) return;
    const Span field = game.format().number_of(game.text(), span);
    is_fixable = is_fixable && field.end > field.begin;
    // The field takes in the blanks before it, so that numbers stay aligned where they were.
    if (is_fixable)
      slips.back().fix.push_back(
          {field, fmt::format("{:>{}}", due, game.text()[field.begin] == ' ' ? field.end - field.begin : 1)});
  }

  std::int32_t save() const { return due; }
  void restore(std::int32_t saved) { due = saved; }
};

bool is_numbered_in_order(const Tree<shogi::Step>& tree) {
  const auto fits = [&](NodeId id) {
    return tree[id].step.number == tree[tree[id].parent].step.number + 1 || tree[id].step.stop.is_summary;
  };
  NodeId id = root_node + 1;
  while (tree.is_linear() && id < tree.size() && static_cast<NodeId>(tree[id].step.number) == id) ++id;
  while (id < tree.size() && fits(id)) ++id;
  return id == tree.size();
}

struct NumberGaps : go::MainLineVisitor {
  const go::Game& game;
  Findings& findings;

  bool at_node(const go::Ply& ply) const {
    for (const go::NumberGap& gap : std::ranges::equal_range(game.number_gaps, ply.node, {}, &go::NumberGap::node))
      findings.add(at_ply(make_finding(misnumbered, game.tree[ply.node].span, gap.written, gap.due), ply, {}));
    return findings.wants(&move_number);
  }
};

void check_move_number(const Replay& game, Findings& findings) {
  if (const go::Game& record = game.record().go; !record.number_gaps.empty()) {
    NumberGaps gaps{{}, record, findings};
    go::Board board;
    for_each_position(record, board, gaps);
  }
  const shogi::Game& record = game.record().shogi;
  if (game.format().number_of == nullptr || is_numbered_in_order(record.tree)) return;
  NumberCheck check{{}, game};
  for_each_position(record, check);
  for (Finding& slip : check.slips) {
    if (!check.is_fixable) slip.fix.clear();
    findings.add(std::move(slip));
  }
}

}  // namespace

const Rule move_number{
    .id = "move-number",
    .severity = Severity::warning,
    .games = Games::both,
    .summary = "The written move numbers skip or repeat.",
    .explanation =
        "Each move of KIF, GIB, NGF and UGF is numbered one more than the move before. After a diagram, the first may "
        "have "
        "any number.",
    .example = "2 ３四歩(33)\n4 ２六歩(27)",
    .advice = {"Look for lost moves. If there are none, --fix renumbers KIF, unless the clock, the closing line or a "
               "variation agrees with the written numbers.",
               "手が抜けていないか確認してください。抜けがなければ、--fix でKIFの手数を振り直せます。"},
    .japanese =
        {"手数の誤り", "書かれた手数が飛んでいるか、重複しています。",
         "KIF、GIB、NGF、UGF の手数は、前の手より1つ大きいはずです。局面図のあとの最初の手は、何手目でも構いません。"},
    .diagram = Diagram::none,
    .check = check_move_number,
};

}  // namespace kifu::rules
