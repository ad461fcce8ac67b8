#include "record/headers/time_limit.hpp"

#include <string>

#include "base/scanner.hpp"
#include "base/utf8.hpp"

namespace kifu {

std::optional<TimeLimit> parse_time_limit(std::string_view text) {
  if (const std::optional<double> seconds = whole_decimal(text)) return TimeLimit{*seconds};
  const std::string plain = lowered(narrowed(text));
  TimeLimit limit{.has_units = true};
  for (Scanner scanner{plain}; !scanner.done(); scanner.skip_blanks()) {
    const std::optional<double> amount = scanner.decimal();
    scanner.skip_blanks();
    int unit = 0;
    if (scanner.eat_any({"hours", "hour", "h", "時間", "小时", "小時", "시간"})) unit = 3600;
    if (unit == 0 && scanner.eat_any({"minutes", "min", "m", "分钟", "分", "분"})) unit = 60;
    if (unit == 0 && scanner.eat_any({"seconds", "sec", "s", "秒", "초"})) unit = 1;
    if (!amount || unit == 0) return std::nullopt;
    limit.seconds += *amount * unit;
  }
  return limit;
}

}  // namespace kifu
