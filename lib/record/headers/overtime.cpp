#include "record/headers/overtime.hpp"

#include <string>

#include "base/scanner.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

std::optional<double> take_seconds(Scanner& scanner) {
  scanner.skip_blanks();
  const std::optional<double> amount = scanner.decimal();
  scanner.skip_blanks();
  const std::string_view unit = scanner.take_while(is_letter);
  if (!amount) return std::nullopt;
  if (is_one_of(unit, {"m", "min", "mins", "minute", "minutes"})) return *amount * 60;
  if (is_one_of(unit, {"d", "day", "days"})) return *amount * 86'400;
  return *amount * (is_one_of(unit, {"h", "hour", "hours"}) ? 3600 : 1);
}

}  // namespace

Overtime parse_overtime(std::string_view text) {
  using enum Overtime::Kind;
  const std::string plain = lowered(trim(text));
  Scanner scanner{plain};
  const bool is_increment = plain.starts_with('+') || contains_any(plain, {"fischer", "fisher", "increment", "秒加算"});
  // In `300+10`, the first number is the main time.
  if (is_increment && contains(plain, "+")) scanner.take(plain.find('+'));
  scanner.take_while([](char c) { return !is_digit(c); });
  if (is_increment || contains(plain, "simple")) {
    const std::optional<double> seconds = take_seconds(scanner);
    const bool has_more_numbers = std::ranges::any_of(scanner.rest(), is_digit);
    if (seconds && !has_more_numbers) return {is_increment ? increment : periods, 1, *seconds};
    // An increment of unknown length has the count 0.
    return {is_increment ? increment : unknown};
  }
  const std::optional<int> count = scanner.number();
  scanner.skip_blanks();
  const bool counts_stones = scanner.eat('/');
  if (!count || (!counts_stones && !scanner.eat_any({"x", "*", "×"}))) return {};
  const std::optional<double> seconds = take_seconds(scanner);
  return seconds ? Overtime{counts_stones ? stones : periods, *count, *seconds} : Overtime{};
}

}  // namespace kifu
