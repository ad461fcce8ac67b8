#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>

#include "analysis/book/game_lines.hpp"

namespace kifu {

/// The lines of all the games of a book. Most positions occur only once, so it keeps moves, and no positions.
struct LineStore {
  struct Game {
    GameFacts facts;
    /// The side of the player whom the book is about, if there is one.
    std::optional<Color> side;
    std::uint8_t line_count = 0;
    bool has_evaluations = false;
  };

  void add(const GameLines& found, const GameFacts& facts, std::optional<Color> side) {
    games.push_back({facts, side, static_cast<std::uint8_t>(found.lines.size()), !found.evaluations.empty()});
    lines.insert(lines.end(), found.lines.begin(), found.lines.end());
    moves.insert(moves.end(), found.moves.begin(), found.moves.end());
    evaluations.insert(evaluations.end(), found.evaluations.begin(), found.evaluations.end());
  }

  // Each follows the order of the one above. A deque grows without a second copy.
  std::deque<Game> games;
  std::deque<BookLine> lines;
  std::deque<BookMove> moves;
  std::deque<PackedEvaluation> evaluations;
};

}  // namespace kifu
