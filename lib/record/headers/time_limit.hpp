#pragma once

#include <optional>
#include <string_view>

namespace kifu {

/// The time that each player has for a game.
struct TimeLimit {
  double seconds = 0;
  /// Otherwise it was written as a bare number, as SGF wants it.
  bool has_units = false;
};

/// `600`, `3h`, `2h30m`, `1時間`; nothing for a text that says more.
std::optional<TimeLimit> parse_time_limit(std::string_view text);

}  // namespace kifu
