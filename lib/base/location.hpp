#pragma once

#include <cstdint>
#include <string_view>

namespace kifu {

/// A line and a column of a file, both from 1. Columns count characters.
struct Location {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
  bool operator==(const Location&) const = default;
};

/// The place that follows `text`, if that starts at `start`. LF, CR and CR LF each end one line.
Location location_after(Location start, std::string_view text);

/// What follows the last line end of `text`.
std::string_view last_line(std::string_view text);

}  // namespace kifu
