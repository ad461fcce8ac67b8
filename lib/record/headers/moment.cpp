#include "record/headers/moment.hpp"

#include "base/scanner.hpp"

namespace kifu {

std::optional<int> minute_of_day(std::string_view text) {
  std::size_t start = text.find(':');
  if (start == npos) start = text.find("時");
  if (start == npos) return std::nullopt;
  while (start > 0 && is_digit(text[start - 1])) --start;
  Scanner scanner{trim_end(text.substr(start))};
  const std::optional<int> hour = scanner.number();
  scanner.eat_any({":", "時"});
  const std::optional<int> minute = scanner.number();
  if (scanner.eat_any({":", "分"}) && scanner.number()) scanner.eat("秒");
  if (!hour || !minute || *hour > 48 || *minute > 59 || *hour + *minute == 0 || !scanner.done()) return std::nullopt;
  return *hour * 60 + *minute;
}

bool ends_before_start(const Moment& start, const Moment& end) {
  if (!end.date || end.date->day == 0) return false;
  if (end.date != start.date) return end.date < start.date;
  if (end.text.size() == start.text.size() && end.text >= start.text) return false;
  const std::optional<int> first = minute_of_day(start.text);
  const std::optional<int> last = minute_of_day(end.text);
  return first && last && *last + 60 < *first && !contains_any(end.text, {"午", "PM", "pm"});
}

}  // namespace kifu
