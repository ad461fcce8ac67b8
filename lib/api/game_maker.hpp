#pragma once

#include "api/parsed_game.hpp"
#include "api/settings.hpp"
#include "base/failure.hpp"

namespace kifu::detail {

/// Makes games of bytes, and applies the filter. Any thread may use it.
class GameMaker {
 public:
  GameMaker(const RunOptions& run, const InputOptions& options)
      : encoding_{run.settings.encoding}, filter_{filter_for(options)}, players_{options.player} {}

  /// It is not parsed yet.
  Game game_of(const RawGame& raw) const {
    return Access::game(std::make_shared<const ParsedGame>(raw, encoding_, Losses{}, filter_.players));
  }

  bool accepts(const Game& candidate) {
    if (filter_.accepts_all()) return true;
    const LoadedGame& game = Access::parsed(candidate)->loaded();
    players_.look_at(game.record, game.raw.format);
    // A record that could not be read stays, since nothing says whether it was wanted.
    return !game.is_replayed || filter_.accepts(game.row());
  }

  bool still_seeks_a_name() const { return !players_.has_found_everyone(); }

  /// After the last game: throws if a player was asked for by only a part of the name.
  void expect_whole_names() const {
    if (const Phrase doubt = players_.doubt(); !doubt.empty()) throw UsageError{doubt};
  }

 private:
  std::optional<Encoding> encoding_;
  GameFilter filter_;
  PlayerSearch players_;
};

}  // namespace kifu::detail
