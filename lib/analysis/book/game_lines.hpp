#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "analysis/book/book_move.hpp"
#include "analysis/book/book_start.hpp"
#include "analysis/search/tally.hpp"
#include "record/replay.hpp"

namespace kifu {

/// From Black's side: centipawns in shogi, and hundredths of a per cent in Go.
using PackedEvaluation = std::int16_t;
inline constexpr PackedEvaluation no_evaluation = std::numeric_limits<PackedEvaluation>::min();

/// A run of moves from the start of a book, turned to lie as the start does.
struct BookLine {
  /// How many moves of the game come before it.
  std::uint32_t moves_before = 0;
  std::uint16_t length = 0;
  /// Its black is the game's white.
  bool is_swapped = false;
};

/// What a book takes from one game: one line, or one for each corner.
struct GameLines {
  std::vector<BookLine> lines;
  /// Those of all the lines.
  std::vector<BookMove> moves;
  /// Empty, or one for each move.
  std::vector<PackedEvaluation> evaluations;
  /// Something illegal has ended a line, or the search for its start.
  bool has_met_foul = false;
};

/// One thread's means to take the lines out of games.
class LineReader {
 public:
  explicit LineReader(int depth) : depth_{static_cast<std::size_t>(depth)} {}

  /// For a game that has been replayed, and that is played on the start's board.
  GameLines read(const Replay& game, const BookStart& start);

 private:
  std::size_t depth_;
  go::Board board_;
};

}  // namespace kifu
