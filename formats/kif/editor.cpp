#include "formats/header_lines.hpp"
#include "formats/kif/headers.hpp"
#include "formats/kif/kif.hpp"

namespace kifu::kif {

std::optional<Edit> edit_header(const HeaderChange& change) {
  const std::string value = shogi::header_value(change);
  if (change.old != nullptr) return shogi::edit_header_line(change, value);
  if (!is_plain_key(change.key)) return std::nullopt;
  return shogi::add_header_line(change, fmt::format("{}：{}", shogi::new_header_key(change), value),
                                [](std::string_view line) { return !line.starts_with('#'); });
}

}  // namespace kifu::kif
