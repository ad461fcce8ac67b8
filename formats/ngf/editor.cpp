#include "base/lines.hpp"
#include "formats/header_lines.hpp"
#include "formats/ngf/ngf.hpp"

namespace kifu::ngf {

std::optional<Edit> edit_header(const HeaderChange& change) {
  if (change.old != nullptr) return go_server::edit_value(change);
  // Only its place tells what an empty line is for.
  constexpr std::array<std::string_view, 5> keys{"EV", "", "PW", "PB", "PC"};
  Lines lines{change.text};
  std::string_view line;
  for (const std::string_view key : keys) {
    if (!lines.next(line) || key != change.key) continue;
    const std::size_t at = offset_in(change.text, line);
    if (trim(line).empty()) return Edit{span_between(at, at), std::string{change.value}};
  }
  return std::nullopt;
}

}  // namespace kifu::ngf
