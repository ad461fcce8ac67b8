#include <utility>

#include "base/scanner.hpp"
#include "base/shifted_text.hpp"
#include "formats/sgf/sgf.hpp"
#include "formats/sgf/tokens.hpp"

namespace kifu::sgf {
namespace {

/// The `;`, or the plain moves that start with it.
std::size_t node_prefix_length(std::string_view nodes) {
  const char* at = nodes.data();
  for (const char* end = at + nodes.size(); end - at >= plain_reach;) {
    const char* next = after_plain_move(at);
    if (next == nullptr) break;
    at = next;
  }
  return std::max<std::size_t>(1, static_cast<std::size_t>(at - nodes.data()));
}

/// The letter of a `\n` that was copied from JSON is not the start of a name.
std::size_t gap_length(std::string_view rest) {
  return rest[0] == '\\' && rest.size() > 1 && is_lower(rest[1]) ? 2 : 1;
}

/// In ISO-2022-JP, half of a character may look like the closing bracket.
std::size_t raw_value_end(std::string_view bytes, std::size_t from) {
  for (;;) {
    const std::size_t end = find_value_end(bytes, from, {.are_unknown = true}).at;
    if (end == npos || !ends_shifted(bytes.substr(from, end - from))) return end;
    from = bytes.find_first_of("\x1B\r\n", end);
    if (from == npos) return npos;
  }
}

/// A byte-order mark belongs to the game after it.
std::size_t with_bom(std::string_view bytes, std::size_t start) {
  return start != npos && bytes.substr(0, start).ends_with(utf8_bom) ? start - utf8_bom.size() : start;
}

}  // namespace

Likeness sniff(std::string_view head) {
  head = trim_start(head);
  const std::size_t start = find_first_game(head);
  if (start == npos) return Likeness::none;
  return start == 0 ? Likeness::certain : Likeness::possible;
}

std::size_t cut(std::string_view bytes) {
  std::size_t at = find_first_game(bytes);
  if (at == npos) return npos;
  std::size_t depth = 1;
  // The `(` of the node being read, if that node could be the root of another game.
  std::size_t opening = npos;
  bool has_node = false;
  for (++at; at < bytes.size();) {
    const char c = bytes[at];
    if (c == ';') {
      const std::size_t length = node_prefix_length(bytes.substr(at));
      // More than a move and a line end is more than one node.
      opening = std::exchange(has_node, true) || length > 8 ? npos : opening;
      at += length;
    } else if (c == '(') {
      ++depth;
      opening = at++;
      has_node = false;
    } else if (c == ')') {
      if (--depth == 0) return with_bom(bytes, find_game_start(bytes, at + 1));
      opening = npos;
      ++at;
    } else if (c == '[') {
      const std::size_t end = raw_value_end(bytes, at + 1);
      if (end == npos) return npos;
      const SwallowedStart start = swallowed_start(bytes.substr(at + 1, end - at - 1));
      if (start.at != npos) opening = at + 1 + start.at;
      if (opens_a_game(start.name)) return with_bom(bytes, opening);
      at = end + 1;
    } else if (is_letter(c)) {
      const std::string_view name = Scanner{bytes.substr(at)}.take_while(is_letter);
      if (opening != npos && opens_a_game(name)) return with_bom(bytes, opening);
      has_node = true;
      at += name.size();
    } else {
      at += gap_length(bytes.substr(at));
    }
  }
  return npos;
}

Declaration declaration(std::string_view bytes) {
  for (std::size_t at = bytes.find("CA"); at != npos; at = bytes.find("CA", at + 1)) {
    Scanner scanner{bytes.substr(at + 2, 64)};
    scanner.skip_blanks();
    if ((at > 0 && is_letter(bytes[at - 1])) || !scanner.eat('[')) continue;
    const std::string_view label = scanner.take_while([](char c) { return c != ']' && is_ascii(c); });
    if (scanner.eat(']')) return {trim(label)};
  }
  return {};
}

}  // namespace kifu::sgf
