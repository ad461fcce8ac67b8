#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/filters/game_filter.hpp"
#include "render/rows.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

/// All that a tool needs which prints rows for each game.
struct GameList {
  /// Those after the name of the game.
  std::vector<std::string_view> keys;
  /// Called on any thread, for each game that passes the filter and has been read whole and replayed.
  std::function<void(const LoadedGame&, RowWriter&)> add_rows;
  RowFormat format = RowFormat::text;
  GameFilter filter;
  /// The rows depend on the legal moves, so a game with an illegal one gets a warning.
  bool needs_legal_moves = true;
  /// As in `RowLayout`.
  bool names_game = true;
};

/// Writes the header, the rows in input order, the errors and the summary, and returns the exit status.
int list_games(const RunRequest& request, const GameList& list);

/// The filter, messages and summary of `list_games`, for a tool that makes more than rows of its games.
class Listing {
 public:
  Listing(const Run& run, const GameFilter& filter, bool needs_legal_moves);

  /// On any thread. Counts the game if it is to be listed, and says why it is not, or why its row may be wrong.
  bool takes(const LoadedGame& game, Output& output);
  int finish(const Totals& totals) const;

 private:
  const Run& run_;
  const GameFilter& filter_;
  Style style_;
  bool needs_legal_moves_;
  std::atomic<std::uint64_t> listed_ = 0;
};

}  // namespace kifu
