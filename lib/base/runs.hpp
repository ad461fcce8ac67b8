#pragma once

#include <cstddef>
#include <vector>

namespace kifu {

/// Whether `wanted` stands in `all` without a gap. This is Knuth, Morris and Pratt's search, since the standard
/// searchers take quadratic time where one item repeats.
template <typename Item>
bool has_run(const std::vector<Item>& all, const std::vector<Item>& wanted) {
  // For each length of a match, how much of it still counts when the next item does not fit.
  std::vector<std::size_t> fallback(wanted.size() + 1);
  const auto extended = [&](std::size_t length, const Item& item) {
    while (length > 0 && wanted[length] != item) length = fallback[length];
    return wanted[length] == item ? length + 1 : 0;
  };
  for (std::size_t at = 1; at < wanted.size(); ++at) fallback[at + 1] = extended(fallback[at], wanted[at]);
  std::size_t length = 0;
  for (auto item = all.begin(); item != all.end() && length < wanted.size(); ++item) length = extended(length, *item);
  return length == wanted.size();
}

}  // namespace kifu
