#include "document/source_line.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

constexpr std::size_t most_before = 44;
constexpr std::size_t most_marked = 60;
constexpr std::size_t most_columns = 88;

std::string shown(std::string_view text, std::size_t at, std::size_t length) {
  if (text[at] == '\t') return " ";
  if (text[at] >= ' ' && text[at] < '\x7F' && text[at] != '[') return {text[at]};
  // What `printable` makes of a bracket depends on the two characters before it.
  const std::size_t context = at >= 2 && text.substr(at - 2, 3) == "##[" ? 2 : 0;
  return printable(text.substr(at - context, length + context)).substr(context);
}

/// Appends characters from `at` until `end`, the end of the line or `width` columns in all. Returns where it stopped.
std::size_t extend(std::string& line, std::string_view text, std::size_t at, std::size_t end, std::size_t width) {
  // Some characters have no width, so bytes are limited too.
  for (std::size_t used = display_width(line);
       at < end && !is_line_end(text[at]) && used < width && line.size() < 1024;) {
    const std::size_t length = first_utf8(text.substr(at)).length;
    const std::string character = shown(text, at, length);
    used += display_width(character);
    line += character;
    at += length;
  }
  return at;
}

}  // namespace

SourceLine source_line(std::string_view text, Span span) {
  const std::size_t begin = std::min<std::size_t>(span.begin, text.size());
  SourceLine line;
  std::size_t start = begin;
  while (start > 0 && !is_line_end(text[start - 1])) {
    if (line.columns_before >= most_before || line.text.size() >= 512) {
      line.text.insert(0, "...");
      line.columns_before += 3;
      break;
    }
    const std::size_t end = start--;
    while (start > 0 && is_continuation(text[start])) --start;
    const std::string character = shown(text, start, end - start);
    line.columns_before += display_width(character);
    line.text.insert(0, character);
  }
  line.marked_begin = line.text.size();
  std::size_t at =
      extend(line.text, text, begin, std::min<std::size_t>(span.end, text.size()), line.columns_before + most_marked);
  line.marked_end = line.text.size();
  line.columns_marked = std::max<std::size_t>(1, display_width(line.text) - line.columns_before);
  at = extend(line.text, text, at, text.size(), most_columns);
  if (at < text.size() && !is_line_end(text[at])) line.text += "...";
  return line;
}

}  // namespace kifu
