#include <algorithm>

#include "formats/sgf/sgf.hpp"
#include "formats/sgf/tokens.hpp"
#include "record/go_values.hpp"

namespace kifu::sgf {

std::optional<Edit> edit_header(const HeaderChange& change) {
  const std::string_view text = change.text;
  const std::string value = go::escaped_value(change.value);
  if (change.key.empty() || !std::ranges::all_of(change.key, is_upper) || change.key == "OUTSIDE") return std::nullopt;
  if (change.old != nullptr) {
    const Span old = change.old->span;
    return value.empty() ? Edit{old, ""} : Edit{span_between(text.find('[', old.begin) + 1, old.end - 1), value};
  }
  std::size_t at = text.find(';', find_first_game(text)) + 1;
  for (const Property& property : change.record.properties()) {
    // A reader must know the charset before it meets any text.
    if (change.key == "CA" && !is_one_of(property.key, {"GM", "FF", "OUTSIDE"})) break;
    if (property.node == root_node && property.key != "OUTSIDE") at = std::max<std::size_t>(at, property.span.end);
  }
  return Edit{span_between(at, at), fmt::format("{}[{}]", change.key, value)};
}

}  // namespace kifu::sgf
