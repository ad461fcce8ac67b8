#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/columns/named_column.hpp"
#include "analysis/roster/spellings.hpp"
#include "analysis/win_counts.hpp"
#include "render/rows.hpp"

namespace kifu {

/// For people: the share of the games with a winner that were won, as `57%`.
Cell win_rate_cell(std::int64_t wins, std::int64_t losses);

/// The headings and the rows; as text, in aligned columns.
std::string whole_table(RowFormat format, std::vector<std::string_view> keys, std::vector<std::vector<Cell>> rows,
                        Language language);

/// The rows of `--group-by`.
class GroupRows {
 public:
  struct Game {
    Game(const GameRow& row, const std::vector<NamedColumn>& columns);

    /// A player's name is folded here.
    std::vector<Cell> key;
    /// The same names as written, by their place in the key.
    std::map<std::size_t, std::string> names;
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
    std::map<std::size_t, Spellings> names;
  };

  static std::vector<std::pair<Words, Cell>> figures_of(const Group& group, bool is_for_people, bool has_player);

  std::map<std::vector<Cell>, Group> groups_;
};

}  // namespace kifu
