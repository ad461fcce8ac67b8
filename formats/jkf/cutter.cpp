#include "formats/jkf/jkf.hpp"

namespace kifu::jkf {
namespace {

std::size_t end_of_string(std::string_view bytes, std::size_t at) {
  while (at < bytes.size() && bytes[at] != '"' && !is_line_end(bytes[at])) at += bytes[at] == '\\' ? 2U : 1U;
  return at;
}

}  // namespace

Likeness sniff(std::string_view head) {
  const bool is_jkf =
      trim_start(head).starts_with('{') && contains_any(head, {"\"moves\"", "\"header\"", "\"initial\""});
  return is_jkf ? Likeness::certain : Likeness::none;
}

/// Inside a document `{` follows only `[`, `,` or `:`, so one that follows anything else opens the next. A string
/// cannot span lines, so a broken game does not take the lines after it along.
std::size_t cut(std::string_view bytes) {
  const std::size_t first = bytes.find('{');
  if (first == npos) return npos;
  char previous = '{';
  for (std::size_t at = first + 1; at < bytes.size(); ++at) {
    const char c = bytes[at];
    if (c == '"') {
      at = end_of_string(bytes, at + 1);
      previous = c;
      continue;
    }
    if (c == '{') {
      const std::string_view rest = bytes.substr(at + 1);
      const bool starts_line =
          is_line_end(bytes[at - 1]) && (rest.starts_with("\"header\"") || rest.starts_with("\"initial\""));
      if (starts_line || previous == '}' || (is_line_end(bytes[at - 1]) && !contains("[,:", {&previous, 1}))) return at;
    }
    if (!is_space(c) && is_ascii(c)) previous = c;
  }
  return npos;
}

}  // namespace kifu::jkf
