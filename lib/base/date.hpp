#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kifu {

/// A day, or with zeros only a month or a year.
struct Date {
  int year = 0;
  int month = 0;
  int day = 0;
  auto operator<=>(const Date&) const = default;
};

/// `YYYY-MM-DD`, `YYYY-MM` or `YYYY`.
std::string to_string(const Date& date);

int current_year();

enum class DateFault : std::uint8_t { none, unreadable, impossible, ambiguous };

struct ParsedDate {
  /// Absent without a fault when the text gives no day: `?`, `ca. 1670`, a time alone.
  std::optional<Date> date;
  DateFault fault = DateFault::none;
};

/// The first day that a header names, in any of the spellings that records use. It never guesses: of `10-07-1999` it
/// gives the year alone.
ParsedDate parse_date(std::string_view text);

}  // namespace kifu
