#pragma once

#include <optional>
#include <string_view>

#include "base/date.hpp"

namespace kifu {

/// When a game started or ended.
struct Moment {
  std::optional<Date> date;
  /// May end in a time of day, such as `15:10:00` or `15時10分`.
  std::string_view text;
};

/// Nothing if more is said, such as a zone or "pm", and for midnight, which programs write when they know no time.
std::optional<int> minute_of_day(std::string_view text);

/// On an earlier day, or over an hour earlier on the same day. Less may be the end of summer time.
bool ends_before_start(const Moment& start, const Moment& end);

}  // namespace kifu
