#include "record/headers/overtime.hpp"

#include <algorithm>
#include <string>

#include "base/scanner.hpp"
#include "record/headers/units.hpp"

namespace kifu {
namespace {

std::optional<double> take_seconds(Scanner& scanner) {
  scanner.skip_blanks();
  const std::optional<double> amount = scanner.decimal();
  const int unit = std::max(take_time_unit(scanner), 1);
  return amount ? std::optional{*amount * unit} : std::nullopt;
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
