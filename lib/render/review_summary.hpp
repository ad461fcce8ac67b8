#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/review/review_tally.hpp"
#include "render/group_rows.hpp"

namespace kifu {

/// The rows of `kifu-review --summary`: one for each player and each value of the columns.
class ReviewSummary {
 public:
  /// One side of one game.
  struct Side {
    std::string player;
    GroupRows::Game group;
    ReviewTally tally;
  };

  void add(const Side& side);
  std::string render(RowFormat format, const std::vector<NamedColumn>& columns, Language language) const;

 private:
  struct Group {
    ReviewTally tally;
    /// By their place in the key.
    std::map<std::size_t, Spellings> names;
  };

  /// The key starts with the player.
  std::map<std::vector<Cell>, Group> groups_;
};

}  // namespace kifu
