#include "analysis/filters/folded_name.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace kifu {

std::string folded_name(std::string_view name) {
  std::string folded;
  for_each_character(normalised(name), [&](char32_t code, std::string_view bytes) {
    const std::size_t old = code < 0x80 ? npos : old_forms.find(bytes);
    if (code != U' ') folded += old == npos ? bytes : usual_forms.substr(old, bytes.size());
  });
  return folded;
}

bool has_part(const Player& player, std::span<const std::string> folded_parts) {
  const std::string folded = folded_name(player.text);
  return std::ranges::any_of(folded_parts, [&](const std::string& part) { return contains(folded, part); });
}

}  // namespace kifu
