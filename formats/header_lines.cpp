#include "formats/header_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "formats/sgf/tokens.hpp"

namespace kifu {

Edit insert_line(std::string_view text, std::size_t at, const std::string& line) {
  const std::size_t first_end = text.find_first_of("\r\n");
  const std::string line_end{first_end == npos ? "\n"
                                               : text.substr(first_end, text.substr(first_end, 2) == "\r\n" ? 2 : 1)};
  return {span_between(at, at), at > 0 && !is_line_end(text[at - 1]) ? line_end + line : line + line_end};
}

std::size_t next_line_start(std::string_view text, std::size_t offset) {
  const std::size_t end = text.find_first_of("\r\n", offset);
  return end == npos ? text.size() : end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
}

Edit shogi::edit_header_line(const HeaderChange& change, std::string_view value) {
  const Span old = change.old->span;
  if (!value.empty()) return {old, std::string{value}};
  const std::size_t start = change.text.substr(0, old.begin).find_last_of("\r\n") + 1;
  return {span_between(start, next_line_start(change.text, old.end)), ""};
}

Edit shogi::add_header_line(const HeaderChange& change, const std::string& line,
                            bool (*is_body)(std::string_view line)) {
  const Tree<Step>& tree = change.record.shogi.tree;
  const std::size_t moves = tree.size() > 1 ? tree[1].span.begin : change.text.size();
  std::optional<std::size_t> last;
  for (const Property& property : change.record.properties()) {
    if (property.kind == PropertyKind::field && property.span.end <= moves) last = property.span.end;
  }
  if (last) return insert_line(change.text, next_line_start(change.text, *last), line);
  std::string_view body;
  for (Lines lines{change.text}; lines.next(body);) {
    if (!trim(body).empty() && is_body(trim(body))) break;
  }
  return insert_line(change.text, offset_in(change.text, body), line);
}

std::string shogi::header_value(const HeaderChange& change) {
  std::string value{change.value};
  if (!change.date) return value;
  std::ranges::replace(value, '-', '/');
  const std::string_view old = change.old != nullptr ? trim(change.old->value) : "";
  const std::size_t gap = old.rfind(' ', old.find(':'));
  return change.date->day != 0 && contains(old, ":") && gap != npos ? value.append(old.substr(gap)) : value;
}

std::string_view shogi::new_header_key(const HeaderChange& change) {
  const Record& record = change.record;
  const bool has_even_names = record.field("先手") != nullptr || record.field("後手") != nullptr;
  const bool has_handicap_names = record.field("下手") != nullptr || record.field("上手") != nullptr;
  if (has_even_names || (!has_handicap_names && record.shogi.handicap == nullptr)) return change.key;
  if (change.key == "先手") return "下手";
  return change.key == "後手" ? "上手" : change.key;
}

std::optional<Edit> go_server::edit_value(const HeaderChange& change) {
  const Span span = change.old->span;
  const std::string_view source = change.text.substr(span.begin, span.end - span.begin);
  if (change.date) {
    // Each server has its own marks between the year, the month and the day.
    const std::array parts{fmt::format("{:04}", change.date->year), fmt::format("{:02}", change.date->month),
                           fmt::format("{:02}", change.date->day)};
    std::string text;
    Scanner scanner{source};
    for (const std::string& part : parts) {
      text += scanner.take_while([](char c) { return !is_digit(c); });
      for (std::size_t digit = 0; digit < part.size() && is_digit(scanner.peek()); ++digit) scanner.take(1);
      // Tygem pads a number with a blank.
      if (text.ends_with("- ")) text.pop_back();
      text += part;
    }
    return Edit{span, text.append(scanner.rest())};
  }
  if (change.key == "DT" && change.value.empty()) return Edit{span, ""};
  const std::string old = sgf::plain_text(change.old->value);
  const std::size_t at = is_one_of(change.key, {"BR", "WR", "KM"}) ? source.rfind(old) : source.find(old);
  if (at == npos) return std::nullopt;
  return Edit{span_between(span.begin + at, span.begin + at + old.size()), std::string{change.value}};
}

}  // namespace kifu
