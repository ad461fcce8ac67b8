#include "formats/csa/csa.hpp"
#include "formats/csa/headers.hpp"
#include "formats/header_lines.hpp"

namespace kifu::csa {

std::optional<Edit> edit_header(const HeaderChange& change) {
  const std::string_view text = change.text;
  std::string value = shogi::header_value(change);
  if (change.old != nullptr && value.empty()) return shogi::edit_header_line(change, value);
  const bool is_v3 = contains(text, "V3.");
  const std::string_view key = key_for(change.key, value, is_v3);
  if (key == "$NOTE") value = escaped_note(value);
  if (change.old != nullptr) return shogi::edit_header_line(change, value);
  const auto is_position = [](std::string_view line) { return line.starts_with('P'); };
  if (change.key == "先手" || change.key == "後手") {
    // The names come before all other headers, and black's first.
    const std::string line = (change.key == "先手" ? "N+" : "N-") + value;
    for (const Property& other : change.record.properties()) {
      if (other.kind == PropertyKind::field && other.key != "先手")
        return insert_line(text, text.substr(0, other.span.begin).find_last_of("\r\n") + 1, line);
    }
    return shogi::add_header_line(change, line, is_position);
  }
  if (!key.empty()) return shogi::add_header_line(change, fmt::format("{}:{}", key, value), is_position);
  if (!is_comment_key(change.key)) return std::nullopt;
  return shogi::add_header_line(change, fmt::format("'{}：{}", change.key, value), is_position);
}

}  // namespace kifu::csa
