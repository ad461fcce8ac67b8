#include "base/date.hpp"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <utility>

#include "base/scanner.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

struct Number {
  int value = 0;
  std::size_t digits = 0;
};

Number take_number(Scanner& scanner) {
  const std::string_view digits = scanner.take_while(is_digit);
  return {whole_number(digits).value_or(0), digits.size()};
}

ParsedDate checked(Date date) {
  const std::chrono::year_month_day day{std::chrono::year{date.year},
                                        std::chrono::month{static_cast<unsigned>(std::max(date.month, 1))},
                                        std::chrono::day{static_cast<unsigned>(std::max(date.day, 1))}};
  if (date == Date{}) return {};
  if (date.year == 0 || (date.month == 0 && date.day != 0) || !day.ok()) return {{}, DateFault::impossible};
  return {date};
}

/// The month or day that follows a separator, or nothing.
Number take_next_field(Scanner& scanner) {
  Scanner ahead = scanner;
  ahead.skip_blanks();
  ahead.eat_any({"-", "/", ".", "年", "月", "년", "월"});
  ahead.skip_blanks();
  const Number number = take_number(ahead);
  if (number.digits == 0 || ahead.peek() == ':') return {};
  scanner = ahead;
  return number;
}

ParsedDate after_year(int year, Scanner& scanner) {
  const Number month = take_next_field(scanner);
  if (month.digits == 0 || month.digits == 4) return checked({year});  // Four digits end a range of years.
  const Number day = take_next_field(scanner);
  if (month.digits > 2 || day.digits > 2) return {{}, DateFault::unreadable};
  return checked({year, month.value, day.value});
}

std::optional<int> take_era_year(Scanner& scanner) {
  constexpr std::array<std::pair<std::string_view, int>, 10> eras{{{"明治", 1867},
                                                                   {"大正", 1911},
                                                                   {"昭和", 1925},
                                                                   {"平成", 1988},
                                                                   {"令和", 2018},
                                                                   {"民国", 1911},
                                                                   {"民國", 1911},
                                                                   {"s", 1925},
                                                                   {"h", 1988},
                                                                   {"r", 2018}}};
  for (const auto& [name, year_before] : eras) {
    Scanner ahead = scanner;
    if (!ahead.eat(name)) continue;
    const Number year = ahead.eat("元") ? Number{1, 1} : take_number(ahead);
    if (year.digits == 0 || year.digits > 2) break;
    scanner = ahead;
    return year_before + year.value;
  }
  return std::nullopt;
}

int month_named(std::string_view word) {
  constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                    "may",       "june",     "july",     "august",
                                                    "september", "october",  "november", "december"};
  for (std::size_t index = 0; index < months.size(); ++index) {
    if (word.size() >= 3 && months[index].starts_with(word)) return static_cast<int>(index) + 1;
  }
  return 0;
}

/// `December 30, 2001`, `29th September 2012`, `Mon Nov 21 18:02:32 2011`, `Summer 1846`.
std::optional<Date> english_date(std::string_view text) {
  Date date;
  bool has_season = false;
  for (Scanner scanner{text}; !scanner.done();) {
    if (is_letter(scanner.peek())) {
      const std::string_view word = scanner.take_while(is_letter);
      has_season = has_season || is_one_of(word, {"spring", "summer", "autumn", "fall", "winter", "early", "late"});
      if (date.month == 0) date.month = month_named(word);
    } else if (is_digit(scanner.peek())) {
      const Number number = take_number(scanner);
      if (scanner.peek() == ':') {
        scanner.take_while([](char c) { return is_digit(c) || c == ':'; });
      } else if (number.digits == 4 && date.year == 0) {
        date.year = number.value;
      } else if (number.digits <= 2 && date.day == 0) {
        date.day = number.value;
      }
    } else {
      scanner.take(1);
    }
  }
  if (date.year == 0 || (date.month == 0 && !has_season)) return std::nullopt;
  return date;
}

/// `12/30/2018` and `30.12.2018` can each be read one way only; `10-07-1999` cannot.
ParsedDate year_last(Number first, Scanner& scanner) {
  const Number second = take_next_field(scanner);
  Number year = take_next_field(scanner);
  if (second.digits == 0 || second.digits > 2) return {{}, DateFault::unreadable};
  // Only a year can be above 31.
  const auto in_the_past = [](int short_year) {
    return short_year + (short_year + 2000 > current_year() ? 1900 : 2000);
  };
  if (first.value > 31 && (year.digits == 1 || year.digits == 2))
    return checked({in_the_past(first.value), second.value, year.value});
  if (year.digits == 2 && year.value > 31) year = {in_the_past(year.value), 4};
  if (year.digits != 4) return {{}, year.digits == 0 || year.digits > 2 ? DateFault::unreadable : DateFault::ambiguous};
  if (first.value > 12 || first.value == second.value) return checked({year.value, second.value, first.value});
  if (second.value > 12) return checked({year.value, first.value, second.value});
  return {checked({year.value}).date, DateFault::ambiguous};
}

/// `2024/02/03` or `2024-02-03`, alone or with a time, as most records have it.
std::optional<Date> in_common_form(std::string_view text) {
  if (text.size() < 10 || (text[4] != '/' && text[4] != '-') || text[7] != text[4]) return std::nullopt;
  if (text.size() > 10 && (text.size() != 19 || text[10] != ' ' || text[13] != ':' || text[16] != ':'))
    return std::nullopt;
  const auto number = [text](std::size_t at) {
    return is_digit(text[at]) && is_digit(text[at + 1]) ? (text[at] - '0') * 10 + text[at + 1] - '0' : -10'000;
  };
  const Date date{number(0) * 100 + number(2), number(5), number(8)};
  return std::min({date.year, date.month, date.day}) >= 0 ? std::optional{date} : std::nullopt;
}

}  // namespace

int current_year() {
  static const int year{
      std::chrono::year_month_day{std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())}.year()};
  return year;
}

std::string to_string(const Date& date) {
  if (date.month == 0) return fmt::format("{:04}", date.year);
  if (date.day == 0) return fmt::format("{:04}-{:02}", date.year, date.month);
  return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

ParsedDate parse_date(std::string_view text) {
  if (const std::optional<Date> date = in_common_form(text)) return checked(*date);
  const std::string plain = lowered(narrowed(trim(text)));
  if (std::ranges::none_of(plain, is_digit) && !contains(plain, "元年")) return {};
  if (contains_any(plain, {"century", "centuries", "th c.", "世紀", "世纪", "세기"})) return {};
  Scanner scanner{plain};
  if (const std::optional<int> year = take_era_year(scanner)) return after_year(*year, scanner);
  if (scanner.eat_any({"c.", "ca.", "ca ", "circa", "about", "before", "after", "~"})) return {};
  scanner.eat_any({"published on ", "published ", "broadcast on ", "broadcast "});

  // The year of an older era, such as 慶長12年, is true but tells no day of our calendar.
  if (Scanner era = scanner;
      era.take_while([](char c) { return !is_ascii(c); }).size() == 6 && take_number(era).digits <= 2 && era.eat("年"))
    return {};

  const Number first = take_number(scanner);
  if (first.digits == 4 && scanner.eat_any({"s", "'s", "年代"})) return {};
  if (first.digits == 8) return checked({first.value / 10000, first.value / 100 % 100, first.value % 100});
  if (first.digits == 4 && is_digit(scanner.peek(1))) return after_year(first.value, scanner);
  if (const std::optional<Date> date = english_date(plain)) return checked(*date);
  if (first.digits == 4) return after_year(first.value, scanner);
  if (first.digits == 0 || first.digits > 2) return {{}, DateFault::unreadable};
  if (scanner.peek() == ':') return {};
  return year_last(first, scanner);
}

}  // namespace kifu
