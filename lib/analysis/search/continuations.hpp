#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "analysis/search/hit.hpp"
#include "analysis/win_counts.hpp"

namespace kifu {

/// The games that went on from a query with one move. Black and white are the query's.
struct PlayedNext {
  NextPlay play;
  WinCounts counts;
  std::optional<Date> first_date;
  std::optional<Date> last_date;
};

class Continuations {
 public:
  void add(const Hit& hit, Winner winner, std::optional<Date> date) {
    if (hit.is_swapped && (winner == Winner::black || winner == Winner::white))
      winner = winner == Winner::black ? Winner::white : Winner::black;
    PlayedNext& row = by_play_.try_emplace(hit.play, PlayedNext{hit.play}).first->second;
    // In a query of a few pieces, one USI move can be that of several pieces.
    if (row.play.piece != hit.play.piece) row.play.for_people = verbatim(hit.play.name);
    row.counts.add(winner);
    if (date && (!row.first_date || date < row.first_date)) row.first_date = date;
    row.last_date = std::max(row.last_date, date);
  }

  std::vector<PlayedNext> commonest_first() const {
    std::vector<PlayedNext> rows;
    rows.reserve(by_play_.size());
    for (const auto& [play, row] : by_play_) rows.push_back(row);
    std::ranges::stable_sort(rows, std::greater{}, [](const PlayedNext& row) { return row.counts.games; });
    return rows;
  }

 private:
  std::map<NextPlay, PlayedNext> by_play_;
};

}  // namespace kifu
