#include "record/main_line.hpp"

namespace kifu {

go::Reached go::position_after(const Game& game, int moves) {
  struct Until : MainLineVisitor {
    int last;
    Reached& reached;

    bool at_node(const Ply& ply) const {
      reached.to_move = ply.to_move;
      return ply.number <= last;
    }
    void after_move(const Ply& ply) const {
      reached.moves = ply.number;
      reached.to_move = ply.to_move;
      reached.node = ply.node;
    }
  };
  Reached reached;
  Until visitor{{}, moves, reached};
  for_each_position(game, reached.board, visitor);
  return reached;
}

shogi::Reached shogi::position_after(const Game& game, int moves) {
  struct Until : Visitor {
    int last;
    Reached reached;

    bool at_node(const Ply& ply) const { return ply.variation == 0 && ply.number <= last; }
    void after_move(const Ply& ply) { reached = {ply.position, ply.number, ply.node}; }
  } visitor{{}, moves, {game.start}};
  for_each_position(game, visitor);
  return visitor.reached;
}

}  // namespace kifu
