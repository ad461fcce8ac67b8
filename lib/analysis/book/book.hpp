#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <ranges>

#include "analysis/book/book_board.hpp"
#include "analysis/book/line_store.hpp"

namespace kifu {

/// One move in one position, both in the standard form.
struct BookEntry {
  /// In a book about a player, whether that player makes it. In any other, true.
  bool is_own_move() const { return side.value_or(move.color()) == move.color(); }

  std::uint64_t position = 0;
  /// The key after the move.
  std::uint64_t next = 0;
  /// Where a line that has it starts among the stored moves, and how many of its moves lead to the position.
  std::uint64_t witness : 48 = 0;
  std::uint64_t witness_length : 16 = 0;
  std::int64_t evaluation_sum : 40 = 0;
  std::int64_t evaluated : 24 = 0;
  Tally tally;
  /// The fewest moves after which a game has played it.
  std::uint32_t moves_before = 0;
  std::uint32_t last_game = 0;
  BookMove move;
  /// The side of the player whom the book is about.
  std::optional<Color> side;
};

/// The moves that enough games have played, with their counts.
class Book {
 public:
  using Entries = std::ranges::subrange<std::deque<BookEntry>::const_iterator>;

  Book(BookStart start, LineStore lines, std::uint32_t least_games);

  const BookStart& start() const { return start_; }
  /// By position.
  const std::deque<BookEntry>& entries() const { return entries_; }
  Entries entries_at(std::uint64_t position) const;
  /// Brings the board to the position of an entry, in its standard form.
  void go_to(const BookEntry& entry, BookBoard& board) const;

 private:
  BookStart start_;
  std::deque<BookMove> moves_;
  std::deque<BookEntry> entries_;
};

}  // namespace kifu
