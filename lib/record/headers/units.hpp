#pragma once

#include <string_view>

#include "base/scanner.hpp"
#include "base/strings.hpp"

/// What may follow a number in a header or a comment. The text is in lower case.
namespace kifu {

inline constexpr int minute_seconds = 60;
inline constexpr int hour_seconds = 3600;
inline constexpr int day_seconds = 86'400;

/// In seconds; 0 if there is none.
inline int take_time_unit(Scanner& scanner) {
  scanner.skip_blanks();
  if (scanner.eat_any({"時間", "小时", "小時", "시간"})) return hour_seconds;
  if (scanner.eat_any({"分钟", "分鐘", "分", "분"})) return minute_seconds;
  if (scanner.eat_any({"秒", "초"})) return 1;
  const std::string_view word = scanner.take_while(is_letter);
  if (is_one_of(word, {"days", "day", "d"})) return day_seconds;
  if (is_one_of(word, {"hours", "hour", "hrs", "hr", "h"})) return hour_seconds;
  if (is_one_of(word, {"minutes", "minute", "mins", "min", "m"})) return minute_seconds;
  return is_one_of(word, {"seconds", "second", "secs", "sec", "s"}) ? 1 : 0;
}

/// Such as the `,800` of `1,800`.
inline bool starts_with_thousands(std::string_view text) {
  Scanner scanner{text};
  return scanner.eat(',') && scanner.take_while(is_digit).size() == 3;
}

}  // namespace kifu
