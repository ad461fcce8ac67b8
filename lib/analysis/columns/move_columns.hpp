#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/columns/named_column.hpp"
#include "analysis/move_rows.hpp"

namespace kifu {

bool is_move_column(std::string_view name);

/// The columns of `--moves`: some of the move, and some of its game.
class MoveColumns {
 public:
  /// No names give the default ones. Throws `UsageError` for a name that does not exist.
  MoveColumns(std::vector<std::string> names, bool has_player);

  std::vector<std::string_view> keys() const { return {names_.begin(), names_.end()}; }
  /// With `--player`, for that player's moves alone.
  void for_each_row(const GameRow& game, const std::function<void(std::span<const Cell>)>& visit) const;

 private:
  std::vector<std::string> names_;
  /// Each with its place in a row.
  std::vector<std::pair<std::size_t, NamedColumn>> of_game_;
  std::vector<std::pair<std::size_t, Cell (*)(const MoveRow&)>> of_move_;
};

}  // namespace kifu
