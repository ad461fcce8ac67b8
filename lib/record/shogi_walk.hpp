#pragma once

#include <tuple>

#include "board/history.hpp"
#include "board/shogi/attacks.hpp"
#include "board/shogi/resolve.hpp"
#include "record/shogi_game.hpp"

/// The one walk through a shogi game. Who is to move, which fouls are allowed and where a line stops are settled here.
namespace kifu::shogi {

/// One node of a line of play, with the position as it stands.
struct Ply {
  NodeId node;
  /// That of the node's move, from 1. For a node without one, that of the move before.
  int number;
  int variation;
  const Step& step;
  const Position& position;
  /// The node's move with what the notation left out filled in, as far as that can be done. None yet in `at_node`.
  Move move;
  /// The positions of the line so far.
  const History& history;
  /// The move of this line that first brought a position for the fourth time; 0 if none has.
  int repeated_at;
};

/// An illegal move.
struct Foul {
  Fault fault;
  /// The side at fault. In a perpetual check, that need not be the one that moved.
  Color culprit;
  /// A comment allows it, so the move is played all the same. Any other foul ends its line.
  bool is_allowed = false;
};

/// A move at or after a foul, which is played however illegal it is. The ply's position has the mover to move.
struct ForcedMove {
  bool is_in_turn;
  bool lacks_origin;
};

/// What a visitor may ask for. It derives from this, and hides the members that it needs.
struct Visitor {
  static constexpr bool follows_variations = true;
  /// For writers, which must keep every move. No line stops, and `before_forced_move` gets the moves that cannot be
  /// judged.
  static constexpr bool plays_past_fouls = false;

  /// For each node, before its move. False ends the line.
  static bool at_node(const Ply& /*ply*/) { return true; }
  static void at_foul(const Ply& /*ply*/, const Foul& /*foul*/) {}
  /// For a move that is played. Only afterwards can it turn out to complete a perpetual check, which is a foul.
  static void before_move(const Ply& /*ply*/) {}
  static void after_move(const Ply& /*ply*/) {}
  static void before_forced_move(const Ply& /*ply*/, const ForcedMove& /*forced*/) {}
  /// After the last node of a line that no foul has ended.
  static void at_end_of_line(const Ply& /*ply*/) {}
  /// For state that belongs to a line: it is saved where lines part, and restored for each later one.
  static int save() { return 0; }
  static void restore(int /*saved*/) {}
};

namespace detail {

template <typename Visitor>
class Walk {
 public:
  Walk(const Game& game, History& history, Visitor& visitor)
      : game_{game},
        history_{history},
        visitor_{visitor},
        line_{game.start, game.has_playable_start,
              game.has_playable_start && in_check(game.start, game.start.to_move())} {
    history.reset(game.tree.size());
    history.push(game.start.key(), line_.is_check);
  }

  bool enter(NodeId node, int variation) {
    const Step& step = game_.tree[node].step;
    if (step.is_move()) ++line_.moves;
    if (!visitor_.at_node(ply_at(node, variation))) return false;
    if (step.is_move()) {
      if (Visitor::plays_past_fouls && !line_.is_legal) return force(node, variation);
      const bool is_black = line_.position.to_move() == Color::black;
      if (step.move.is_pass() ? !pass(node, variation)
                              : !(is_black ? play<Color::black>(node, variation) : play<Color::white>(node, variation)))
        return end_at_foul();
    } else if (!line_.is_legal) {
      return Visitor::plays_past_fouls;
    }
    if (game_.tree[node].first_child == no_node) visitor_.at_end_of_line(ply_at(node, variation));
    return true;
  }

  auto mark() { return std::tuple{line_, history_.size(), visitor_.save()}; }

  void rewind(const auto& saved) {
    line_ = std::get<0>(saved);
    history_.truncate(std::get<1>(saved));
    visitor_.restore(std::get<2>(saved));
  }

 private:
  struct Line {
    Position position;
    bool is_legal;
    bool is_check;
    int moves = 0;
    int repeated_at = 0;
  };

  Ply ply_at(NodeId node, int variation, Move move = {}) const {
    return {node, line_.moves, variation, game_.tree[node].step, line_.position, move, history_, line_.repeated_at};
  }

  /// A copy for each side lets the compiler work out beforehand all that depends on it.
  template <Color Side>
  bool play(NodeId node, int variation) {
    Position& position = line_.position;
    if (position.to_move() != Side) __builtin_unreachable();
    auto [move, fault] = resolve(position, game_.tree[node].step.move);
    if (fault == Fault::none) fault = judge(position, move, line_.is_check);
    if (fault != Fault::none && !may_play_foul(node, variation, move, fault)) return false;
    visitor_.before_move(ply_at(node, variation, move));
    const Piece captured = position.at(move.to);
    position.play(move);
    line_.is_check = gave_check(position, move);
    if (history_.push(position.key(), line_.is_check) == 4 && !may_repeat(node, variation, move, captured))
      return false;
    visitor_.after_move(ply_at(node, variation, move));
    return true;
  }

  [[gnu::noinline]] bool pass(NodeId node, int variation) {
    Position& position = line_.position;
    auto [move, fault] = resolve(position, game_.tree[node].step.move);
    if (fault == Fault::none && line_.is_check) fault = Fault::king_attacked;
    if (fault != Fault::none) return may_play_foul(node, variation, move, fault);
    visitor_.before_move(ply_at(node, variation, move));
    position.set_to_move(opponent(position.to_move()));
    history_.push(position.key(), false);
    visitor_.after_move(ply_at(node, variation, move));
    return true;
  }

  bool end_at_foul() {
    line_.is_legal = false;
    return Visitor::plays_past_fouls;
  }

  /// Only a foul that leaves a position to play on from can be allowed.
  [[gnu::noinline]] bool may_play_foul(NodeId node, int variation, Move move, Fault fault) {
    const bool is_allowed =
        game_.allowed_fouls.contains({node, fault}) && !leaves_king_attacked(line_.position, move, true);
    visitor_.at_foul(ply_at(node, variation, move),
                     Foul{fault, game_.tree[node].step.move.side.value_or(line_.position.to_move()), is_allowed});
    if (Visitor::plays_past_fouls && !is_allowed) force(node, variation);
    return is_allowed;
  }

  /// For a move that has brought a position for the fourth time. False if that completes a perpetual check.
  [[gnu::noinline]] bool may_repeat(NodeId node, int variation, Move move, Piece captured) {
    const History::Perpetual perpetual = history_.perpetual_check();
    if (perpetual == History::Perpetual::none) {
      if (line_.repeated_at == 0) line_.repeated_at = line_.moves;
      return true;
    }
    // Taking the move back is cheaper than a copy of the position before every move, since almost no move needs it.
    Position before = line_.position;
    before.take_back(move, captured);
    const Color checker =
        perpetual == History::Perpetual::by_last_mover ? before.to_move() : opponent(before.to_move());
    visitor_.at_foul(
        Ply{node, line_.moves, variation, game_.tree[node].step, before, move, history_, line_.repeated_at},
        Foul{Fault::perpetual_check, checker});
    return false;
  }

  bool force(NodeId node, int variation) {
    Position& position = line_.position;
    const WrittenMove& written = game_.tree[node].step.move;
    const bool is_in_turn = written.side.value_or(position.to_move()) == position.to_move();
    position.set_to_move(written.side.value_or(position.to_move()));
    const auto [move, fault] = resolve(position, written);
    visitor_.before_forced_move(ply_at(node, variation, move), ForcedMove{is_in_turn, fault != Fault::none});
    position.force(move, fault != Fault::none);
    return true;
  }

  const Game& game_;
  History& history_;
  Visitor& visitor_;
  Line line_;
};

}  // namespace detail

/// Plays every line of the game, depth first. `history` only lends its memory. With a start position that cannot be
/// played from, the walk ends at the root.
template <typename Visitor>
void for_each_position(const Game& game, History& history, Visitor& visitor) {
  detail::Walk<Visitor> walk{game, history, visitor};
  walk_lines<Visitor::follows_variations>(game.tree, walk);
}

template <typename Visitor>
void for_each_position(const Game& game, Visitor& visitor) {
  History history;
  for_each_position(game, history, visitor);
}

}  // namespace kifu::shogi
