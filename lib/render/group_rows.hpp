#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/columns/named_column.hpp"
#include "analysis/win_counts.hpp"
#include "render/rows.hpp"

namespace kifu {

/// The rows of `--group-by`.
class GroupRows {
 public:
  struct Game {
    std::vector<Cell> key;
    Winner winner;
    /// That of `--player`.
    std::optional<Color> side;
  };

  void add(const Game& game);
  std::string render(RowFormat format, const std::vector<NamedColumn>& columns, bool has_player,
                     Language language) const;

 private:
  struct Group {
    WinCounts counts;
    std::int64_t wins = 0;
    std::int64_t losses = 0;
  };

  std::map<std::vector<Cell>, Group> groups_;
};

}  // namespace kifu
