#pragma once

#include <cstdint>
#include <string_view>

namespace kifu {

/// What a Go clock gives besides the main time.
struct Overtime {
  enum class Kind : std::uint8_t {
    unknown,
    /// Byo-yomi: `count` periods. A move within a period does not use it up.
    periods,
    /// Canadian: `count` stones in each period.
    stones,
    /// Fischer: each move adds `seconds`.
    increment,
  };

  Kind kind = Kind::unknown;
  int count = 0;
  double seconds = 0;
};

/// SGF's `OT`: `5x30 byo-yomi`, `25/600 Canadian`, `10 fischer`.
Overtime parse_overtime(std::string_view text);

}  // namespace kifu
