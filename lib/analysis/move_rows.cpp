#include "analysis/move_rows.hpp"

#include "board/shogi/sfen.hpp"
#include "record/evaluations.hpp"

namespace kifu {
namespace {

using RowVisitor = std::function<void(MoveRow&)>;

struct ShogiMoveRows : shogi::Visitor {
  static constexpr bool follows_variations = false;

  const Evaluations& evaluations;
  const RowVisitor& visit;
  MoveRow row;

  void before_move(const shogi::Ply& ply) {
    row = {ply.number,         ply.position.to_move(),      to_usi(ply.move), to_sfen(ply.position),
           ply.step.seconds(), evaluations.before(ply.node)};
  }
  void after_move(const shogi::Ply& /*ply*/) { visit(row); }
};

struct GoMoveRows : go::MainLineVisitor {
  const Evaluations& evaluations;
  const RowVisitor& visit;
  MoveRow row;

  bool at_node(const go::Ply& ply) {
    const go::Move move = ply.step.move;
    if (ply.step.is_move())
      row = {ply.number, move.color, to_sgf(move), ply.board.rows(), {}, evaluations.before(ply.node)};
    return true;
  }
  void after_move(const go::Ply& /*ply*/) { visit(row); }
};

}  // namespace

void for_each_move_row(const Replay& game, const RowVisitor& visit) {
  const Record& record = game.record();
  const Evaluations evaluations{record};
  if (record.game == GameKind::shogi) {
    ShogiMoveRows rows{{}, evaluations, visit};
    return for_each_position(record.shogi, rows);
  }
  GoMoveRows rows{{}, evaluations, visit};
  go::Board board;
  for_each_position(record.go, board, rows);
}

}  // namespace kifu
