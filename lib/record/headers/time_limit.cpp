#include "record/headers/time_limit.hpp"

#include <string>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "record/headers/amounts.hpp"
#include "record/headers/units.hpp"

namespace kifu {
namespace {

/// Whether the text after an amount makes it the time of one move or period.
bool is_for_each_move(Scanner after, int unit) {
  if (unit == 1 && after.eat_any({"读秒", "讀秒", "秒読", "将棋", "の秒読"})) return true;
  after.skip_blanks();
  if (after.eat_any({"/m", "/ m", "/手", "/步", "/수", "per move", "a move"})) return true;
  if (unit != 1) return false;
  return after.eat_any({"byo", "초읽기", "x", "×"}) || (after.number() && after.eat_any({"回", "次", "회"}));
}

/// `2h30m`, `1h30` or `1時間半`. Each unit is smaller than the one before, so overtime is left.
std::optional<double> take_length(Scanner& scanner) {
  std::optional<double> seconds;
  for (int larger = 0;;) {
    Scanner ahead = scanner;
    ahead.skip_blanks();
    const std::optional<double> amount = go::take_number(ahead);
    const bool is_bare_minutes = larger == hour_seconds && is_digit(scanner.peek()) && ahead.done();
    const int unit = is_bare_minutes ? minute_seconds : take_time_unit(ahead);
    if (!amount || *amount < 0 || unit == 0) return seconds;
    if (is_for_each_move(ahead, unit)) return seconds.value_or(0);
    if (seconds && (*amount * unit >= larger || unit * minute_seconds < larger)) return seconds;
    seconds = seconds.value_or(0) + (*amount + (ahead.eat("半") ? 0.5 : 0)) * unit;
    larger = unit;
    scanner = ahead;
    if (trim_start(scanner.rest()).starts_with('+')) return seconds;
  }
}

/// `1:30:00`, CSA's hours and minutes, or `50:00`. In Go, `1:30` may be either.
std::optional<double> take_clock_time(Scanner& scanner, GameKind game) {
  const std::optional<double> first = scanner.number();
  const std::optional<double> second = scanner.eat(':') ? scanner.number() : std::nullopt;
  if (!first || !second) return std::nullopt;
  const double sixtieths = *first * minute_seconds + *second;
  if (scanner.eat(':')) return sixtieths * minute_seconds + scanner.number().value_or(0);
  if (scanner.peek() == '+' || (game == GameKind::shogi && *first <= 24)) return sixtieths * minute_seconds;
  return *first > 24 ? std::optional{sixtieths} : std::nullopt;
}

std::optional<double> take_main_time(Scanner& scanner, GameKind game) {
  if (Scanner ahead = scanner; ahead.eat_any({"一手", "1手", "秒読み", "每步", "每手", "读秒", "초읽기"}))
    return take_length(ahead) ? std::optional{0.0} : std::nullopt;
  if (Scanner ahead = scanner; ahead.number() && ahead.peek() == ':') return take_clock_time(scanner, game);
  if (const std::optional<double> length = take_length(scanner)) return length;
  const std::optional<double> seconds = scanner.decimal();
  const std::string_view rest = trim(scanner.rest());
  // The comma of `1,800` may mark thousands or come before overtime.
  if (starts_with_thousands(rest)) return std::nullopt;
  return seconds >= 0 && (rest.empty() || contains("+,(", rest.substr(0, 1))) ? seconds : std::nullopt;
}

}  // namespace

std::optional<TimeLimit> parse_time_limit(std::string_view text) {
  if (const std::optional<double> seconds = whole_decimal(text)) return TimeLimit{*seconds};
  const std::string plain = lowered(narrowed(text));
  TimeLimit limit{.has_units = true};
  for (Scanner scanner{plain}; !scanner.done(); scanner.skip_blanks()) {
    const std::optional<double> amount = scanner.decimal();
    const int unit = take_time_unit(scanner);
    if (!amount || unit == 0) return std::nullopt;
    limit.seconds += *amount * unit;
  }
  return limit;
}

std::optional<MainTime> parse_main_time(std::string_view text, GameKind game) {
  const std::string plain = lowered(narrowed(trim(text)));
  Scanner scanner{plain};
  while (scanner.eat_any({"各自", "各", "每方", "双方", "限用时间", "限时", "用时", "持ち時間", "持時間", "제한시간",
                          "각자", "각", "each", ":", " "})) {
  }
  const std::optional<double> seconds = take_main_time(scanner, game);
  if (!seconds) return std::nullopt;
  return MainTime{*seconds, !is_one_of(trim(scanner.rest()), {"", "each"})};
}

}  // namespace kifu
