#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "analysis/book/book_move.hpp"
#include "analysis/book/book_start.hpp"

namespace kifu {

/// A move in another frame, and whether that frame swaps the colours.
struct TurnedMove {
  BookMove move;
  bool is_swapped = false;
};

/// Plays the lines of a book of either game. Positions that the book takes for one have one key, and one standard form
/// in which their moves are counted.
class BookBoard {
 public:
  /// The start must outlive it.
  static std::unique_ptr<BookBoard> create(const BookStart& start);

  BookBoard() = default;
  BookBoard(const BookBoard&) = delete;
  BookBoard& operator=(const BookBoard&) = delete;
  virtual ~BookBoard() = default;

  virtual void go_to_start() = 0;
  /// For a move that a game has made in this position.
  virtual void play(BookMove move) = 0;
  virtual void take_back() = 0;

  /// A Go record may give the move to either side. In a corner, that makes no difference.
  virtual std::uint64_t key(Color mover) const = 0;
  /// False for a Go move that only stones outside the corner made legal, or that brings back an earlier position.
  virtual bool can_record(BookMove move) = 0;

  /// From the board as it lies to its standard form, and back. Moves that the position's own symmetry makes equal give
  /// the same one.
  virtual TurnedMove to_standard(BookMove move) const = 0;
  virtual TurnedMove from_standard(BookMove move) const = 0;
  /// Turns the board to its standard form. Nothing can be taken back afterwards.
  virtual void turn_to_standard() = 0;

  /// As JSON gives them.
  virtual std::string position() const = 0;
  virtual std::string name_of(BookMove move) const = 0;
  /// `▲７六歩(77)` or `B Q16`
  virtual std::string label_of(BookMove move) const = 0;
};

}  // namespace kifu
