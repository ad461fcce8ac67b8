#pragma once

#include "analysis/search/hit.hpp"
#include "analysis/search/shogi_query.hpp"
#include "board/history.hpp"

namespace kifu::shogi {

/// Looks for one position in game after game. Not for sharing between threads.
class PositionSearch {
 public:
  PositionSearch(const PositionQuery& query, const SearchOptions& options)
      : query_{query}, swapped_{query.swapped()}, options_{options} {}

  SearchResult find(const Game& game, bool wants_sequels = false);

 private:
  struct Finder;

  const PositionQuery& query_;
  PositionQuery swapped_;
  SearchOptions options_;
  History history_;
};

}  // namespace kifu::shogi
