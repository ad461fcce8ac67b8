#pragma once

#include <cassert>
#include <tuple>

#include "record/go_game.hpp"

/// The one walk through a Go game. Who is to move, which fouls are allowed and where a line stops are settled here.
namespace kifu::go {

/// One node of a line of play, with the board as it stands.
struct Ply {
  NodeId node;
  /// That of the node's move, from 1. For a node without one, that of the move before.
  int number;
  int variation;
  const Step& step;
  /// Who plays next on this board.
  Color to_move;
  /// A visitor may try moves on it, if it takes them back.
  Board& board;
  /// The board before the latest change: the node's setup, or after a move, the move.
  Board::Checkpoint before;
};

/// An illegal move, or a setup stone off the board.
struct Foul {
  Fault fault;
  /// Null when the node's move is at fault.
  const Setup* setup = nullptr;
  /// A comment allows it, so the move is played all the same. Any other foul ends its line.
  bool is_allowed = false;
};

/// What a visitor may ask for. It derives from this, and hides the members that it needs.
struct Visitor {
  static constexpr bool follows_variations = true;

  /// After the setup of each node, and before its move. False ends the line.
  static bool at_node(const Ply& /*ply*/) { return true; }
  static void at_foul(const Ply& /*ply*/, const Foul& /*foul*/) {}
  static void after_move(const Ply& /*ply*/) {}
  /// For state that belongs to a line: it is saved where lines part, and restored for each later one.
  static int save() { return 0; }
  static void restore(int /*saved*/) {}
};

struct MainLineVisitor : Visitor {
  static constexpr bool follows_variations = false;
};

/// The side of the first move or, without one, the side that the handicap implies.
inline Color first_to_move(const Game& game) {
  for (const NodeId id : main_line(game.tree)) {
    if (game.tree[id].step.is_move()) return game.tree[id].step.move.color;
  }
  return game.handicap > 0 ? Color::white : Color::black;
}

namespace detail {

template <typename Visitor>
class Walk {
 public:
  Walk(const Game& game, Board& board, Visitor& visitor)
      : game_{game}, board_{board}, visitor_{visitor}, line_{0, first_to_move(game)} {
    board.reset(game.size);
  }

  bool enter(NodeId node, int variation) {
    const Step& step = game_.tree[node].step;
    const auto ply = [&](int number, Board::Checkpoint before) {
      return Ply{node, number, variation, step, line_.to_move, board_, before};
    };
    const Board::Checkpoint before_setup = board_.checkpoint();
    if (const Setup* off_board = step.setup_count > 0 ? set_up(step) : nullptr) {
      visitor_.at_foul(ply(line_.moves, before_setup), Foul{Fault::off_board, off_board});
      return false;
    }
    if (!step.is_move()) {
      line_.to_move = step.stated_turn.value_or(line_.to_move);
      return visitor_.at_node(ply(line_.moves, before_setup));
    }
    // A turn that is stated beside a move is that of the move itself, or else of the next.
    if (step.stated_turn == step.move.color) line_.to_move = step.move.color;
    if (!visitor_.at_node(ply(++line_.moves, before_setup))) return false;
    const Board::Checkpoint before_move = board_.checkpoint();
    if (const Fault fault = play(board_, step.move, game_.rules.suicide); fault != Fault::none) {
      const bool is_allowed = game_.allowed_fouls.contains({node, fault});
      visitor_.at_foul(ply(line_.moves, before_move), Foul{fault, nullptr, is_allowed});
      if (!is_allowed) return false;
      play_foul(board_, step.move);
    }
    assert(board_.is_consistent());
    line_.to_move = opponent(step.move.color);
    visitor_.after_move(ply(line_.moves, before_move));
    return true;
  }

  auto mark() { return std::tuple{board_.checkpoint(), line_, visitor_.save()}; }

  void rewind(const auto& saved) {
    // The visitor goes first, so that it can still see what is taken back.
    visitor_.restore(std::get<2>(saved));
    board_.rewind(std::get<0>(saved));
    line_ = std::get<1>(saved);
  }

 private:
  struct Line {
    int moves;
    Color to_move;
  };

  /// Returns the setup that leaves the board, if one does.
  [[gnu::noinline]] const Setup* set_up(const Step& step) {
    for (const Setup& setup : game_.setups_of(step)) {
      if (!apply(setup, board_)) return &setup;
    }
    return nullptr;
  }

  const Game& game_;
  Board& board_;
  Visitor& visitor_;
  Line line_;
};

}  // namespace detail

/// Plays every line of the game on the board, depth first. If only the main line is followed, the board is left as that
/// line ends.
template <typename Visitor>
void for_each_position(const Game& game, Board& board, Visitor& visitor) {
  detail::Walk<Visitor> walk{game, board, visitor};
  walk_lines<Visitor::follows_variations>(game.tree, walk);
}

/// The main line's board after the setup of the first node that `stops(const Ply&)` accepts, or else its last legal
/// one.
template <typename Stops>
Board main_line_board(const Game& game, Stops stops) {
  struct Until : MainLineVisitor {
    Stops& stops_at;
    bool at_node(const Ply& ply) const { return !stops_at(ply); }
  } visitor{{}, stops};
  Board board;
  for_each_position(game, board, visitor);
  return board;
}

/// The board before the first move.
inline Board start_board(const Game& game) {
  return main_line_board(game, [](const Ply& ply) { return ply.step.is_move(); });
}

}  // namespace kifu::go
