#include "go/replay.hpp"

#include <cassert>

namespace kifu::go {

class Replay::Visitor {
 public:
  struct Saved {
    Board::Checkpoint board;
    int moves;
  };

  Visitor(Board& board, const Game& game, const Listener& listener) : board_{board}, game_{game}, listener_{listener} {
    board.reset(game.size);
  }

  bool enter(NodeId node, int variation) {
    const Step& step = game_.tree[node].step;
    if (step.setup_count > 0 && !set_up(node, variation)) return false;
    if (!step.is_move()) return true;
    ++moves_;
    if (step.move.action == Action::pass) {
      board_.pass();
      return true;
    }
    const Fault fault = board_.play(step.move.color, step.move.point, game_.rules.suicide);
    assert(board_.is_consistent());
    if (fault != Fault::none) listener_({fault, node, moves_, variation, board_});
    return fault == Fault::none;
  }

  bool set_up(NodeId node, int variation) {
    for (const Setup& setup : game_.setups_of(game_.tree[node].step)) {
      if (!apply(setup, board_)) {
        listener_({Fault::off_board, node, moves_, variation, board_, &setup});
        return false;
      }
    }
    return true;
  }

  Saved mark() const { return {board_.checkpoint(), moves_}; }

  void rewind(const Saved& saved) {
    board_.rewind(saved.board);
    moves_ = saved.moves;
  }

 private:
  Board& board_;
  const Game& game_;
  const Listener& listener_;
  int moves_ = 0;
};

void Replay::run(const Game& game, const Listener& listener) {
  Visitor visitor{board_, game, listener};
  walk_lines(game.tree, visitor);
}

const Board& Replay::main_line(const Game& game, bool with_moves) {
  const Listener ignore = [](const Violation&) {};
  Visitor visitor{board_, game, ignore};
  for (NodeId node = root_node; node != no_node; node = game.tree[node].first_child) {
    if (!with_moves && game.tree[node].step.is_move()) {
      visitor.set_up(node, 0);
      break;
    }
    if (!visitor.enter(node, 0)) break;
  }
  return board_;
}

}  // namespace kifu::go
