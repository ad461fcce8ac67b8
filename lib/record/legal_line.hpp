#pragma once

#include <optional>
#include <string>

#include "board/position_key.hpp"
#include "record/nodes.hpp"
#include "record/replay.hpp"

namespace kifu {

/// The moves of the main line that the walk has played, in either game: `for (const Turn& turn : LegalLine{replay})`.
/// A pass is a move, and so is a foul that a comment allows. A game that was not replayed has none.
class LegalLine {
 public:
  class Turn {
   public:
    NodeId node = no_node;
    /// From 1.
    int number = 0;
    Color color = Color::black;
    bool is_pass = false;

    /// USI, an SGF point, or `pass`.
    std::string play() const;
    /// The position before the move, as SFEN or Go rows, and as a key.
    std::string position() const;
    PositionKey key() const;
    /// The Go board before the move; null in shogi.
    const go::Board* board() const { return board_ ? &*board_ : nullptr; }

    /// For shogi alone.
    shogi::Move move;
    shogi::Position before;
    shogi::Position after;

   private:
    friend class LegalLine;

    go::Move stone_;
    /// For Go alone.
    std::optional<go::Board> board_;
  };

  struct Iterator {
    LegalLine& line;

    const Turn& operator*() const { return line.turn_; }
    void operator++() const { line.advance(); }
    bool operator==(std::default_sentinel_t /*end*/) const { return line.turn_.node == no_node; }
  };

  /// A shogi line may be played from another start than the record's, such as one with more pieces in hand.
  explicit LegalLine(const Replay& game, const std::optional<shogi::Position>& start = {});

  Iterator begin() { return {*this}; }
  static std::default_sentinel_t end() { return {}; }

 private:
  void advance();
  void go_to_move_from(NodeId node);

  const Replay& game_;
  Turn turn_;
};

using Turn = LegalLine::Turn;

}  // namespace kifu
