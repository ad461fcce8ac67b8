#include "shogi/replay.hpp"

#include "shogi/attacks.hpp"
#include "shogi/resolve.hpp"

namespace kifu::shogi {

class Replay::Visitor {
 public:
  struct Saved {
    Position position;
    std::size_t history_size;
  };

  Visitor(Replay& replay, const Game& game, const Listener& listener)
      : replay_{replay}, game_{game}, listener_{listener}, position_{game.start} {}

  bool enter(NodeId node, int variation) {
    const Step& step = game_.tree[node].step;
    if (!step.is_move()) return true;
    History& history = replay_.history_;
    const auto number = static_cast<int>(history.size());
    const Color mover = position_.to_move();

    auto [move, fault] = resolve(position_, step.move);
    if (fault == Fault::none) fault = judge(position_, move, history.in_check());
    if (fault != Fault::none) {
      listener_({fault, node, number, variation, position_, move, step.move.side.value_or(mover)});
      return false;
    }

    const Piece captured = position_.at(move.to);
    position_.play(move);
    history.push(position_.key(), gave_check(position_, move));
    if (const History::Perpetual perpetual = history.perpetual_check(); perpetual != History::Perpetual::none) {
      take_back(move, captured);
      const Color checker = perpetual == History::Perpetual::by_last_mover ? mover : opponent(mover);
      listener_(
          {Fault::perpetual_check, node, number, variation, position_, move, checker, history.first_occurrence()});
      return false;
    }
    replay_.moves_[node] = move;
    return true;
  }

  Saved mark() const { return {position_, replay_.history_.size()}; }

  void rewind(const Saved& saved) {
    finish_line();
    position_ = saved.position;
    replay_.history_.truncate(saved.history_size);
  }

  void finish_line() {
    if (on_main_line_) replay_.final_ = position_;
    on_main_line_ = false;
  }

 private:
  /// Cheaper than a copy of the position before every move, since almost no move needs it.
  void take_back(Move move, Piece captured) {
    const Color mover = opponent(position_.to_move());
    position_.put(move.to, captured);
    if (!captured.empty()) position_.add_to_hand(mover, unpromoted(captured.kind()), -1);
    if (move.is_drop()) {
      position_.add_to_hand(mover, move.kind, 1);
    } else {
      position_.put(move.from, {mover, move.kind});
    }
    position_.set_to_move(mover);
  }

  Replay& replay_;
  const Game& game_;
  const Listener& listener_;
  Position position_;
  bool on_main_line_ = true;
};

void Replay::run(const Game& game, const Listener& listener) {
  skip(game);
  history_.reset(game.tree.size());
  history_.push(game.start.key(), in_check(game.start, game.start.to_move()));
  Visitor visitor{*this, game, listener};
  walk_lines(game.tree, visitor);
  visitor.finish_line();
}

}  // namespace kifu::shogi
