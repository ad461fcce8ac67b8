#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/count/go_scoring.hpp"
#include "board/go/point_set.hpp"

namespace kifu::go {

/// The points that count for one side.
struct Holdings {
  PointSet living;
  /// Those that are vacant.
  PointSet territory;
  /// The other side's dead stones.
  PointSet captives;
};

/// The count of the last position of a game, whatever the record marks or states.
struct GameCount {
  /// The board as rows, with `x` and `o` for dead stones, and `+` and `-` for black's and white's territory.
  std::string marked_rows;
  Size size;
  std::vector<Point> dead;
  /// By `index_of(Color)`. Prisoners are those that a side has taken, dead stones included.
  std::array<Holdings, 2> holdings;
  std::array<int, 2> territory{};
  std::array<int, 2> prisoners{};
  std::array<int, 2> area{};
  Count count;
  /// How many points the moves that are left to play may take from Black's lead, and add to it.
  int may_fall = 0;
  int may_rise = 0;
  /// The playouts and the count by enclosure agree, in whichever order the last neutral points are filled.
  bool is_sure = false;
};

/// Then the players have agreed to count the board as it stands.
bool ends_with_passes(const Game& game);

/// For a game whose main line is legal. It depends on nothing but the game.
GameCount count_game(const Game& game);

/// Black's lead with komi, by the first way that the rule set counts; nothing if that cannot be said.
std::optional<double> margin_of(const Game& game, const GameCount& count, std::optional<double> komi);

}  // namespace kifu::go
