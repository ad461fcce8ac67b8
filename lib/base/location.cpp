#include "base/location.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace kifu {

std::string_view last_line(std::string_view text) {
  std::size_t start = text.size();
  while (start > 0 && !is_line_end(text[start - 1])) --start;
  return text.substr(start);
}

Location location_after(Location start, std::string_view text) {
  auto line_ends = static_cast<std::uint64_t>(std::ranges::count(text, '\n'));
  for (std::size_t at = text.find('\r'); at != npos; at = text.find('\r', at + 1)) {
    if (at + 1 == text.size() || text[at + 1] != '\n') ++line_ends;
  }
  return {start.line + line_ends, (line_ends == 0 ? start.column : 1) + count_characters(last_line(text))};
}

}  // namespace kifu
