#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "analysis/search/hit.hpp"
#include "analysis/search/tally.hpp"

namespace kifu {

/// The games that went on from a query with one move. Black and white are the query's.
struct PlayedNext {
  NextPlay play;
  Tally tally;
};

class Continuations {
 public:
  /// All those of one game.
  void add(const std::vector<Sequel>& sequels, const GameFacts& game) {
    ++games_;
    // Where both players have made one move, the game counts for its own Black. That does not depend on the query.
    for (const Color mover : both_colors) {
      for (const auto& [play, is_swapped] : sequels) {
        if ((play.color.value_or(Color::black) == mover) == is_swapped) continue;
        auto& [row, last_game] = by_play_.try_emplace(play, Entry{{play, {}}}).first->second;
        // In a query of a few pieces, one USI move can be that of several pieces.
        if (row.play.piece != play.piece) row.play.for_people = verbatim(play.name);
        row.tally.add(game, is_swapped, std::exchange(last_game, games_) != games_);
      }
    }
  }

  std::vector<PlayedNext> commonest_first() const {
    std::vector<PlayedNext> rows;
    rows.reserve(by_play_.size());
    for (const auto& [play, entry] : by_play_) rows.push_back(entry.row);
    std::ranges::stable_sort(rows, std::greater{},
                             [](const PlayedNext& row) { return std::pair{row.tally.games, row.tally.times}; });
    return rows;
  }

 private:
  struct Entry {
    PlayedNext row;
    std::uint64_t last_game = 0;
  };

  std::map<NextPlay, Entry> by_play_;
  std::uint64_t games_ = 0;
};

}  // namespace kifu
