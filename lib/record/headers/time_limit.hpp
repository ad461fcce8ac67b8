#pragma once

#include <optional>
#include <string_view>

#include "record/game_kind.hpp"

namespace kifu {

/// The time that each player has for a game.
struct TimeLimit {
  double seconds = 0;
  /// Otherwise it was written as a bare number, as SGF wants it.
  bool has_units = false;
};

/// `600`, `3h`, `2h30m`, `1時間`; nothing for a text that says more.
std::optional<TimeLimit> parse_time_limit(std::string_view text);

/// The time before overtime starts.
struct MainTime {
  double seconds = 0;
  /// The text goes on, as a rule with overtime or an increment.
  bool says_more = false;
};

/// Also for `各9時間`, `10分+30秒`, `30s/move` and CSA's `00:25+00`. It leaves things out, so it is for comparing, and
/// never for rewriting a header.
std::optional<MainTime> parse_main_time(std::string_view text, GameKind game);

}  // namespace kifu
