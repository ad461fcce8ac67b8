#include "formats/usi/pasted.hpp"

#include <algorithm>
#include <charconv>

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace kifu::usi {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    int code = 0;
    const char* digits = text.data() + at + 1;
    const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2 && code >= ' ' &&
                           code <= '~';
    plain += is_escape ? static_cast<char>(code) : text[at];
    at += is_escape ? 2 : 0;
  }
  return plain;
}

/// An address has `_`, `+` or `%20` for each blank, and the position as its last path or as the value of `sfen`.
std::string from_address(std::string_view line) {
  if (const std::size_t key = line.find("sfen="); key != npos)
    line = line.substr(key + 5, line.find('&', key) - key - 5);
  std::string text = percent_decoded(line);
  const auto side_at = [&text](char gap) { return std::min(text.find({gap, 'b', gap}), text.find({gap, 'w', gap})); };
  if (side_at('_') != npos || text.starts_with("position_")) std::ranges::replace(text, '_', ' ');
  // A plus also marks promotion, but not from the side to move up to the move number.
  if (const std::size_t side = side_at(' ') == npos ? text.rfind("+w+") + 1 + text.rfind("+b+") : npos;
      side != npos && !contains(text, "moves"))
    std::replace(text.begin() + static_cast<std::ptrdiff_t>(std::min(side, text.size())), text.end(), '+', ' ');
  if (!text.starts_with("http")) return text;
  std::size_t start = side_at(' ');
  for (int slashes = 0; slashes < 9 && start != npos && start > 0; ++slashes) start = text.rfind('/', start - 1);
  return start == npos ? text : text.substr(start + 1);
}

}  // namespace

std::string unwrapped(std::string_view line) {
  if (line.starts_with("position ") || ascii_prefix(line) != line.size()) return "";
  std::string text;
  if (const std::size_t command = line.find("position "); command != npos) {
    // A log marks the direction and the time with signs and digits.
    if (std::ranges::any_of(line.substr(0, command), is_letter)) return "";
    text = std::string(command, ' ').append(line.substr(command));
  } else if (!contains(line, " ")) {
    text = from_address(line);
  }
  if (text.empty() || text == line) return "";
  text.resize(line.size(), ' ');
  return text;
}

}  // namespace kifu::usi
