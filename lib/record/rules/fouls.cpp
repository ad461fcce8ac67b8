#include "record/rules/fouls.hpp"

#include <algorithm>

#include "board/shogi/notation.hpp"
#include "record/rules/shogi_words.hpp"

namespace kifu::go {

void for_each_foul(const Replay& game, const std::function<void(const Ply&, const Foul&)>& visit) {
  if (!game.has_fouls()) return;
  struct Fouls : Visitor {
    decltype(visit) at_foul;
  } visitor{{}, visit};
  Board board;
  for_each_position(game.record().go, board, visitor);
}

void report_fouls(const Replay& game, Findings& findings, Fault fault,
                  Finding (*describe)(const Ply&, const Foul&, Span)) {
  if (!game.has(fault)) return;
  std::size_t count = 0;
  for_each_foul(game, [&](const Ply& ply, const Foul& foul) {
    if (foul.fault == fault && count++ <= limits::findings)
      findings.add(describe(ply, foul, game.record().go.tree[ply.node].span));
  });
}

Finding at_ply(Finding finding, const Ply& ply, const std::vector<Point>& marked) {
  finding.move = ply.number;
  finding.variation = ply.variation;
  finding.node = ply.node;
  finding.position.emplace(ply.board);
  for (const Point point : marked) finding.marks.push_back({point.x, point.y});
  return finding;
}

bool ends_game_by_foul(const Record& record, NodeId move) {
  const auto& tree = record.go.tree;
  for (const NodeId id : line_after(tree, move)) {
    if (tree[id].step.is_move()) return false;
  }
  const Result& result = record.info.result;
  const bool offender_lost = result.winner == win_for(opponent(tree[move].step.move.color));
  return result.ending == Ending::voided ||
         (offender_lost && (result.ending == Ending::forfeit || result.ending == Ending::foul));
}

}  // namespace kifu::go

namespace kifu::shogi {

Finding FoulMove::worded(const MoveMessage& message, const Sentence& detail, const std::vector<Square>& marked) const {
  const Kind kind = foul.fault == Fault::drops_promoted ? move().kind_after() : move().kind;
  return with_marks(make_finding(message, span, ShogiSide{foul.culprit}, piece_name(kind), to_japanese(move().to),
                                 move().from ? to_japanese(move().from) : "", detail),
                    marked);
}

Finding FoulMove::worded_with_origins(const MoveMessage& message, const Origins& origins) const {
  std::vector<Square> squares{origins.begin(), origins.end()};
  std::ranges::sort(squares, std::greater{});
  return worded(message, list_squares(squares, msg::list_or), squares);
}

void for_each_foul(const Replay& game, const std::function<void(const Ply&, const Foul&)>& visit) {
  if (!game.has_fouls()) return;
  struct Fouls : Visitor {
    decltype(visit) at_foul;
  } visitor{{}, visit};
  for_each_position(game.record().shogi, visitor);
}

void report_fouls(const Replay& game, Findings& findings, std::initializer_list<Fault> faults,
                  Finding (*describe)(const FoulMove&)) {
  if (!game.has_fouls() || std::ranges::none_of(faults, [&](Fault fault) { return game.has(fault); })) return;
  for_each_foul(game, [&](const Ply& ply, const Foul& foul) {
    if (std::ranges::count(faults, foul.fault) > 0)
      findings.add(at_ply(describe({ply, foul, game.record().shogi.tree[ply.node].span}), ply, ply.move));
  });
}

Finding at_ply(Finding finding, const Ply& ply, Move move) {
  finding.move = ply.number;
  finding.variation = ply.variation;
  finding.node = ply.node;
  finding.position.emplace(ply.position);
  return with_marks(std::move(finding), {move.from, move.is_pass() ? Square{} : move.to});
}

void report_at_nodes(const Replay& game, Findings& findings, std::vector<Finding> pending) {
  if (pending.empty()) return;
  std::ranges::stable_sort(pending, {}, &Finding::node);
  struct Nodes : Visitor {
    const Replay& game;
    Findings& findings;
    std::vector<Finding>& pending;

    bool at_node(const Ply& ply) const {
      for (Finding& finding : std::ranges::equal_range(pending, ply.node, {}, &Finding::node))
        findings.add(at_ply(finding, ply, game.move_at(ply.node)));
      return true;
    }
  } visitor{{}, game, findings, pending};
  for_each_position(game.record().shogi, visitor);
}

bool is_recorded_foul(const Game& game, const Ply& ply, const Foul& foul) {
  // Some servers end the game only when the king is taken.
  const NodeId next = game.tree[ply.node].first_child;
  const Square king = ply.move.kind == Kind::king ? ply.move.to : ply.position.king(foul.culprit);
  const bool is_king_taken =
      foul.fault == Fault::king_attacked && next != no_node && game.tree[next].step.move.to == king;
  return foul.fault != Fault::ambiguous && ends_in_foul(game, is_king_taken ? next : ply.node, foul.culprit);
}

void report_at_start(const Replay& game, Findings& findings, const std::vector<Finding>& faults) {
  if (faults.empty()) return;
  const Game& record = game.record().shogi;
  Finding finding{.rule = faults[0].rule,
                  .span = record.start_span,
                  .id = faults[0].id,
                  .move = 0,
                  .position = AnyPosition{record.start}};
  for (const Finding& fault : faults) {
    finding.message.append(msg::next_clause, fault.message);
    finding.marks.insert(finding.marks.end(), fault.marks.begin(), fault.marks.end());
  }
  findings.add(std::move(finding));
}

}  // namespace kifu::shogi
