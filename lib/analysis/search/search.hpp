#pragma once

#include <optional>
#include <variant>

#include "analysis/search/go_search.hpp"
#include "analysis/search/shogi_search.hpp"
#include "board/shogi/handicap.hpp"

namespace kifu {

using Query = std::variant<go::SearchPattern, shogi::PositionQuery>;

/// One thread's search for a query of either game. The query must outlive it.
class GameSearch {
 public:
  GameSearch(const Query& query, const SearchOptions& options) {
    if (const auto* pattern = std::get_if<go::SearchPattern>(&query)) go_.emplace(*pattern, options);
    if (const auto* position = std::get_if<shogi::PositionQuery>(&query)) shogi_.emplace(*position, options);
  }

  /// For a record that has been replayed. Without sequels, the search ends at the first hit.
  SearchResult find(const Record& record, bool wants_sequels) {
    if (record.game == GameKind::go) return go_ ? go_->find(record.go, wants_sequels) : SearchResult{};
    return shogi_ ? shogi_->find(record.shogi, wants_sequels) : SearchResult{};
  }

  /// For a record that has only been read: false if it surely has no hit. Only the replay knows whether a diagram can
  /// be played from, and which fouls are allowed.
  bool may_find(const Record& record) {
    if (shogi_ && record.game == GameKind::shogi && record.shogi.start != shogi::even_start()) return true;
    const SearchResult result = find(record, false);
    return result.hit || result.has_met_foul;
  }

 private:
  std::optional<go::PatternSearch> go_;
  std::optional<shogi::PositionSearch> shogi_;
};

}  // namespace kifu
