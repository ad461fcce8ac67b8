#include "record/point_mentions.hpp"

#include <algorithm>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "record/go_values.hpp"

namespace kifu::go {
namespace {

/// `d4`, `q-16`
bool is_board_label(std::string_view letters, Scanner after, Size size) {
  after.eat('-');
  const int row = after.number().value_or(0);
  const int column = letters.size() == 1 ? letters[0] - 'a' : largest_side;
  // Some writers use the letter I, and most leave it out.
  return column <= size.width && row >= 1 && row <= size.height && !is_letter(after.peek());
}

/// What may follow the column of `16の四` or `(16,4)`.
bool has_row_next(Scanner after, bool is_in_brackets) {
  const bool has_comma = after.eat(',');
  after.eat_any({"の", "-", "・", "之", " "});
  if (after.eat_any({"一", "二", "三", "四", "五", "六", "七", "八", "九", "十"})) return true;
  return is_in_brackets && has_comma && after.number() && after.peek() == ')';
}

bool is_direction(std::string_view before, std::string_view word, std::string_view next) {
  if (is_one_of(word, {"left", "right"}) && is_one_of(before, {"upper", "lower", "top", "bottom"})) return true;
  if (is_one_of(word, {"upper", "lower", "left", "right", "top", "bottom"}) &&
      is_one_of(next, {"side", "edge", "corner", "corners", "group", "half"}))
    return true;
  return before == "the" && (word == "bottom" || (is_one_of(word, {"left", "right", "top"}) && next.empty()) ||
                             (word == "left" && next != "hand"));
}

bool text_mentions_points(std::string_view written, Size size) {
  if (contains_any(written, {"左", "右", "上辺", "下辺", "上边", "下边", "上邊", "下邊", "上方", "下方", "좌상", "좌하",
                             "우상", "우하", "좌변", "우변", "상변", "하변"}))
    return true;
  const std::string text = lowered(narrowed(written));
  std::string_view before;
  for (Scanner scanner{text}; !scanner.done();) {
    const bool is_in_brackets = scanner.eat('(');
    if (const std::string_view word = scanner.take_while(is_letter); !word.empty()) {
      Scanner ahead = scanner;
      const bool quotes_a_move = is_one_of(word, {"b", "w"}) && scanner.peek() == '[' && is_lower(scanner.peek(1));
      const std::string_view next = ahead.eat_any({" ", "-", "\n"}) ? ahead.take_while(is_letter) : "";
      if (quotes_a_move || is_board_label(word, scanner, size) || is_direction(before, word, next)) return true;
      before = word;
    } else if (const std::string_view digits = scanner.take_while(is_digit); !digits.empty()) {
      if (digits.size() <= 2 && has_row_next(scanner, is_in_brackets)) return true;
    } else if (!is_in_brackets) {
      scanner.take(1);
    }
  }
  return false;
}

}  // namespace

bool mentions_points(const Property& property, Size size) {
  const std::string_view key = property.key;
  const bool is_header = (is_game_info(key) && key != "GC") || !relay_meaning(property).empty() ||
                         !header_of_old_words(key).empty() || is_one_of(key, {"AP", "CA", "GIB", "NGF", "UGF"});
  if (is_header || holds_points(key)) return false;
  // KaTrain compresses its analysis.
  if (key == "KT") return true;
  const bool is_text = is_one_of(key, {"C", "GC", "N", "OUTSIDE"});
  // Two letters in the root are more likely the code of a country.
  const std::optional<Point> point =
      is_text || property.node == root_node ? std::nullopt : point_from_sgf(property.value);
  return (point && size.contains(*point)) || text_mentions_points(property.value, size);
}

bool mentions_points(const Record& record, const Strip& stripped) {
  return std::ranges::any_of(record.properties(), [&](const Property& property) {
    const bool is_stripped =
        (stripped.comments && is_one_of(property.key, {"C", "OUTSIDE"})) || (stripped.bookmarks && property.key == "N");
    return !is_stripped && mentions_points(property, record.go.size);
  });
}

}  // namespace kifu::go
