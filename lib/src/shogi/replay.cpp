#include "shogi/replay.hpp"

#include <utility>

#include "shogi/attacks.hpp"
#include "shogi/resolve.hpp"

namespace kifu::shogi {

class Replay::Visitor {
 public:
  struct Saved {
    Position position;
    std::size_t history_size;
    int repeated_at;
  };

  Visitor(Replay& replay, const Game& game, const Listener& listener)
      : replay_{replay},
        game_{game},
        listener_{listener},
        position_{game.start},
        is_check_{replay.history_.in_check()} {}

  bool enter(NodeId node, int variation) {
    const Step& step = game_.tree[node].step;
    if (!step.is_move()) {
      if (step.is_stop()) note_moves_after(node);
      return true;
    }
    return position_.to_move() == Color::black ? play<Color::black>(node, variation, step.move)
                                               : play<Color::white>(node, variation, step.move);
  }

  /// A copy for each side lets the compiler work out beforehand all that depends on it.
  template <Color Side>
  bool play(NodeId node, int variation, const WrittenMove& written) {
    if (position_.to_move() != Side) __builtin_unreachable();
    auto [move, fault] = resolve(position_, written);
    if (fault == Fault::none) fault = judge(position_, move, is_check_);
    if (fault != Fault::none && !is_waived(node, move, fault)) return refuse(node, variation, move, fault);

    const Piece captured = position_.at(move.to);
    position_.play(move);
    is_check_ = gave_check(position_, move);
    if (replay_.history_.push(position_.key(), is_check_) == 4 && !repeat(node, variation, move, captured))
      return end_line();
    if (repeated_at_ >= 0 && repeated_at_ + 1 == moves_played())
      replay_.moves_after_repetitions_.emplace_back(node, moves_played());
    replay_.moves_[node] = move;
    last_move_ = node;
    return true;
  }

  Saved mark() const { return {position_, replay_.history_.size(), repeated_at_}; }

  void rewind(const Saved& saved) {
    finish_line();
    position_ = saved.position;
    repeated_at_ = saved.repeated_at;
    replay_.history_.truncate(saved.history_size);
    is_check_ = replay_.history_.in_check();
  }

  void finish_line(bool is_legal = true) {
    if (!std::exchange(on_main_line_, false)) return;
    const History& history = replay_.history_;
    replay_.main_line_ = {position_, last_move_, moves_played(), history.occurrence(), repeated_at_ > 0, is_legal};
  }

 private:
  int moves_played() const { return static_cast<int>(replay_.history_.size()) - 1; }

  /// Only fouls that leave a position to play on from.
  [[gnu::noinline]] bool is_waived(NodeId node, Move move, Fault fault) const {
    const auto waives = [&](Fault foul, RuleId rule) { return fault == foul && game_.waivers.contains({node, rule}); };
    return (waives(Fault::dead_end, RuleId::dead_piece) || waives(Fault::double_pawn, RuleId::double_pawn) ||
            waives(Fault::pawn_drop_mate, RuleId::pawn_drop_mate)) &&
           !leaves_king_attacked(position_, move, true);
  }

  [[gnu::noinline]] bool refuse(NodeId node, int variation, Move move, Fault fault) {
    listener_({fault, node, moves_played() + 1, variation, position_, move,
               game_.tree[node].step.move.side.value_or(position_.to_move())});
    return end_line();
  }

  [[gnu::noinline]] bool end_line() {
    finish_line(false);
    return false;
  }

  /// Whether they are legal is known only after the walk.
  [[gnu::noinline]] void note_moves_after(NodeId stop) {
    for (NodeId id = game_.tree[stop].first_child; id != no_node; id = game_.tree[id].next_sibling) {
      if (game_.tree[id].step.is_move()) replay_.moves_after_stops_.push_back(id);
    }
  }

  /// For a move that has brought a position for the fourth time. False if that completes a perpetual check.
  [[gnu::noinline]] bool repeat(NodeId node, int variation, Move move, Piece captured) {
    const History& history = replay_.history_;
    const int number = moves_played();
    const History::Perpetual perpetual = history.perpetual_check();
    if (perpetual == History::Perpetual::none) {
      if (repeated_at_ < 0) repeated_at_ = number;
      return true;
    }
    take_back(move, captured);
    const Color mover = position_.to_move();
    const Color checker = perpetual == History::Perpetual::by_last_mover ? mover : opponent(mover);
    listener_({Fault::perpetual_check, node, number, variation, position_, move, checker, history.first_occurrence()});
    return false;
  }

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
  bool is_check_;
  NodeId last_move_ = root_node;
  int repeated_at_ = -1;
  bool on_main_line_ = true;
};

// One function for the whole of an ordinary move takes half the instructions. What is rare is kept out of line.
[[gnu::flatten]] void Replay::run(const Game& game, const Listener& listener) {
  skip(game);
  moves_after_stops_.clear();
  moves_after_repetitions_.clear();
  history_.reset(game.tree.size());
  history_.push(game.start.key(), in_check(game.start, game.start.to_move()));
  Visitor visitor{*this, game, listener};
  walk_lines(game.tree, visitor);
  visitor.finish_line();
  std::erase_if(moves_after_stops_, [this](NodeId node) { return !moves_[node].to; });
}

}  // namespace kifu::shogi
