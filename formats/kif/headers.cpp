#include "formats/kif/headers.hpp"

#include "formats/kif/notation.hpp"

namespace kifu::kif {

namespace {

bool holds_a_move(std::string_view key) {
  for (Scanner scanner{key}; !scanner.done(); scanner.take(1)) {
    // A move starts with a digit of either width or 同, after any mark.
    const char first = scanner.peek();
    if (!is_digit(first) && first != "１"[0] && (first != "同"[0] || scanner.peek(1) != "同"[1])) continue;
    Scanner ahead = scanner;
    if (ParsedMove parsed; take_move(ahead, parsed)) return true;
  }
  return false;
}

}  // namespace

[[gnu::flatten]] std::optional<Header> split_header(std::string_view line) {
  const std::size_t wide = line.find("：");
  const std::size_t colon = std::min(wide, line.substr(0, wide).find(':'));
  if (colon == npos) return std::nullopt;
  const Header header{trim(line.substr(0, colon)), trim(line.substr(colon + (colon == wide ? 3 : 1))), colon != wide};
  // A line of moves must not pass for a header on the strength of a colon in a time or a note.
  if ((header.has_ascii_colon && contains(header.key, "(")) || holds_a_move(header.key)) return std::nullopt;
  return header;
}

bool is_hand_key(std::string_view key) { return key.ends_with("持駒") || key.ends_with("持ち駒"); }

bool is_plain_key(std::string_view key) {
  if (key.empty() || key != trim(key) || key == "変化" || is_hand_key(key) || contains_any(key, {":", "："}))
    return false;
  if (Scanner scanner{key};
      holds_a_move(key) || key == "手番" || take_side_mark(scanner) || (scanner.number() && is_space(scanner.peek())))
    return false;
  return !Scanner{key}.eat_any({"*", "&", "#", "|", "+--", "まで", "手数--", "手数―", "手数－", "手数＝", "手数="}) &&
         std::ranges::all_of(key, [](char c) { return byte_of(c) >= ' '; });
}

bool is_shogi_key(std::string_view key) {
  return is_one_of(key, {"先手", "後手", "手合割", "開始日時", "上手", "下手", "棋戦", "対局日", "戦型"}) ||
         is_hand_key(key);
}

}  // namespace kifu::kif
