#include "record/point_mentions.hpp"

#include <algorithm>
#include <array>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "record/go_values.hpp"

namespace kifu::go {
namespace {

/// `d4`, `q-16`, or with its colour `bq16`.
bool is_board_label(std::string_view letters, Scanner after, Size size) {
  if (letters.size() == 2 && (letters[0] == 'b' || letters[0] == 'w')) letters.remove_prefix(1);
  after.eat('-');
  const int row = after.number().value_or(0);
  const int column = letters.size() == 1 ? letters[0] - 'a' : largest_side;
  // Some writers use the letter I, and most leave it out.
  return column <= size.width && row >= 1 && row <= size.height && !is_letter(after.peek());
}

/// What may follow the column of `16の四`, `16-4` or `(16,4)`. `3-4` names a point in any corner.
bool has_row_next(int column, Scanner after, bool is_in_brackets) {
  const bool has_comma = after.eat(',');
  const bool has_dash = after.eat_any({"の", "-", "・", "之"});
  after.eat(' ');
  if (after.eat_any({"一", "二", "三", "四", "五", "六", "七", "八", "九", "十"})) return true;
  const int row = after.number().value_or(0);
  if (row < 1 || row > 19 || column < 1 || column > 19) return false;
  return (is_in_brackets && has_comma) || (has_dash && std::max(column, row) > 10 && after.peek() != '-');
}

bool is_direction(std::string_view before, std::string_view word, std::string_view next) {
  if (word == "right") {
    return is_one_of(next, {"side", "edge", "corner", "group", "half", "hand"}) ||
           (is_one_of(before, {"the", "on", "to", "far", "middle", "centre", "center"}) &&
            !is_one_of(next, {"move", "moves", "answer", "way", "shape", "order", "direction", "time", "timing", "idea",
                              "choice", "sequence", "point", "place", "spot", "one", "thing", "moment", "reply"}));
  }
  // English, German, French, Spanish, Italian and Dutch. The stems take any ending.
  const auto starts_word = [word](std::string_view stem) { return word.starts_with(stem); };
  constexpr std::array stems{"left",     "rightm", "rights",   "righth",   "topm",    "tops",   "topl",
                             "topr",     "bottom", "upper",    "lower",    "north",   "south",  "eastern",
                             "western",  "linke",  "rechte",   "obere",    "untere",  "gauche", "droit",
                             "izquierd", "derech", "superior", "inferior", "sinistr", "linker"};
  return std::ranges::any_of(stems, starts_word) ||
         is_one_of(word, {"top", "east", "west", "oben", "unten", "links", "rechts", "haut", "bas", "arriba", "abajo",
                          "destra", "destro", "boven", "onder"}) ||
         (is_one_of(word, {"ne", "nw", "se", "sw", "ul", "ur", "ll", "lr"}) && next == "corner");
}

/// `B[pd]`, or `at pd`.
bool is_sgf_point(std::string_view before, std::string_view word, const Scanner& after) {
  if (is_one_of(word, {"b", "w"})) return after.peek() == '[' && is_lower(after.peek(1));
  return before == "at" && word.size() == 2 && word[0] <= 's' && word[1] <= 's' &&
         !is_one_of(word, {"an", "me", "no", "ko", "go"});
}

bool text_mentions_points(std::string_view written, Size size) {
  if (contains_any(written,
                   {"左",   "右",     "上辺", "下辺", "上边", "下边",   "上邊",  "下邊",  "上方",  "下方", "上面",
                    "下面", "上側",   "下側", "좌상", "좌하", "우상",   "우하",  "좌변",  "우변",  "상변", "하변",
                    "왼쪽", "오른쪽", "위쪽", "아래", "лев",  "справа", "правы", "право", "снизу", "上の", "下の",
                    "上隅", "下隅",   "上角", "下角", "верх", "нижн",   "внизу", "の十",  "十の",  "一の", "二の",
                    "三の", "四の",   "五の", "六の", "七の", "八の",   "九の"}))
    return true;
  // A merge notes another copy's marks in these words.
  if (contains(written, " (from ") && contains_any(written, {"VW: ", "DD: ", "TB: ", "TW: "})) return true;
  const std::string text = lowered(narrowed(written));
  std::string_view before;
  for (Scanner scanner{text}; !scanner.done();) {
    const bool is_in_brackets = scanner.eat('(');
    if (const std::string_view word = scanner.take_while(is_letter); !word.empty()) {
      Scanner ahead = scanner;
      const std::string_view next = ahead.eat_any({" ", "-", "\n"}) ? ahead.take_while(is_letter) : "";
      if (is_sgf_point(before, word, scanner) || is_board_label(word, scanner, size) ||
          is_direction(before, word, next))
        return true;
      before = word;
    } else if (const std::string_view digits = scanner.take_while(is_digit); !digits.empty()) {
      if (digits.size() <= 2 && has_row_next(whole_number(digits).value_or(0), scanner, is_in_brackets)) return true;
      // The rest of a date is no point.
      if (digits.size() > 2) scanner.take_while([](char c) { return is_digit(c) || c == '-'; });
    } else if (!is_in_brackets) {
      scanner.take(1);
    }
  }
  return false;
}

/// `dp`, `dp:dq` or `dp pq`
bool is_list_of_points(std::string_view value, Size size) {
  for (Scanner scanner{value}; !scanner.done(); scanner.eat_any({":", " ", ",", ";"})) {
    const std::optional<Point> point = point_from_sgf(scanner.take_while(is_letter));
    if (!point || !size.contains(*point)) return false;
  }
  return !value.empty();
}

}  // namespace

bool mentions_points(const Property& property, Size size) {
  const std::string_view key = property.key;
  const bool is_header = (is_game_info(key) && !is_one_of(key, {"GC", "GN", "ON"})) ||
                         !relay_meaning(property).empty() || !header_of_old_words(key).empty() ||
                         is_one_of(key, {"AP", "CA", "GIB", "NGF", "UGF"});
  // A short label such as A1 is only a name.
  if (key == "LB") return property.value.size() > 6 && text_mentions_points(property.value.substr(3), size);
  if (is_header || holds_points(key)) return false;
  // KaTrain compresses its analysis, and a review lists its lines in a form of its own.
  if (key == "KT" || (key == "KFR" && contains(property.value, "line="))) return true;
  // Two letters in the root are more likely the code of a country.
  const bool may_list_points = property.node != root_node && !is_one_of(key, {"C", "GC", "N"});
  return (may_list_points && is_list_of_points(property.value, size)) || text_mentions_points(property.value, size);
}

bool mentions_points(const Record& record, const Strip& stripped) {
  std::vector<bool> is_kept(record.go.tree.size(), !stripped.variations);
  for (const NodeId id : main_line(record.go.tree)) is_kept[id] = true;
  return std::ranges::any_of(record.properties(), [&](const Property& property) {
    const bool is_stripped = !is_kept[property.node] ||
                             (stripped.comments && is_one_of(property.key, {"C", "OUTSIDE"})) ||
                             (stripped.bookmarks && property.key == "N");
    return !is_stripped && mentions_points(property, record.go.size);
  });
}

}  // namespace kifu::go
