#include "base/byte_pattern.hpp"
#include "base/lines.hpp"
#include "formats/kif/headers.hpp"
#include "formats/kif/kif.hpp"
#include "formats/kif/notation.hpp"

namespace kifu::kif {
namespace {

enum class Line : std::uint8_t {
  other,
  remark,
  header,
  opening_header,
  variation,
  ruler,
  frame,
  first_move,
  move,
  marked_move,
  summary
};

/// Works on raw bytes, so each word is spelt in UTF-8, CP932 and EUC-JP.
[[gnu::flatten]] Line kind_of(std::string_view line) {
  Scanner scanner{line};
  if (is_digit(line[0])) {
    const bool is_first = scanner.number() == 1;
    if (is_space(scanner.peek())) return is_first ? Line::first_move : Line::move;
  }
  if (line[0] == '*' || line[0] == '&' || line[0] == '|') return Line::other;
  if (line[0] == '#') return Line::remark;
  if (line.starts_with("+--")) return Line::frame;
  if (scanner.eat_any({"まで", "\x82\xDC\x82\xC5", "\xA4\xDE\xA4\xC7"})) return Line::summary;
  if (scanner.eat_any({"手数--", "\x8E\xE8\x90\x94--", "\xBC\xEA\xBF\xF4--"})) return Line::ruler;
  const bool has_colon = contains_any(line, {"：", ":", "\x81\x46", "\xA1\xA7"});
  if (!has_colon) {
    const bool has_mark = take_side_mark(scanner) ||
                          scanner.eat_any({"\x81\xA2", "\x81\xA3", "\x81\xA4", "\xA2\xA4", "\xA2\xA5", "\xA2\xA6"});
    return has_mark ? Line::marked_move : Line::other;
  }
  if (Scanner key = scanner; key.eat_any({"変化", "\x95\xCF\x89\xBB", "\xCA\xD1\xB2\xBD"})) {
    key.skip_blanks();
    if (key.eat_any({"：", ":", "\x81\x46", "\xA1\xA7"})) return Line::variation;
  }
  // The players' keys and 手合割 have 手 among their first two characters, as do few others.
  return contains_any(line.substr(0, 6), {"手", "\x8E\xE8", "\xBC\xEA"}) ? Line::opening_header : Line::header;
}

/// Joined files have no separator. A second game shows when a ruler, a diagram or a first move comes again, and it
/// starts with the headers that lead up to that.
class Cutter {
 public:
  /// Where the next game starts, if this line proves that one has.
  std::size_t feed(Line kind, std::size_t at, bool after_gap) {
    const std::size_t start = std::min(run_.start, at);
    switch (kind) {
      case Line::other: return npos;
      case Line::remark:
      case Line::header:
      case Line::opening_header: note_header(kind, at, after_gap); return npos;
      case Line::frame:
        if (has_moves_) return start;
        if (++frames_ > 2) return run_.follows_gap ? start : std::min(run_.last_header, at);
        break;
      case Line::ruler:
        if (has_moves_ || has_ruler_) return start;
        has_ruler_ = true;
        break;
      case Line::first_move:
        // Right after move 1, another 1 is a wrong number.
        if (has_moves_ && last_ != Line::variation && (last_ != Line::first_move || after_gap || start != at))
          return start;
        break;
      case Line::marked_move:
      case Line::summary:
        if (has_moves_ && (run_.opens_a_game || (last_ == Line::summary && run_.last_header != npos))) return start;
        break;
      default: break;
    }
    has_moves_ = has_moves_ || kind >= Line::first_move;
    last_ = kind;
    run_ = {};
    return npos;
  }

  /// Another numbered line, but for a first move, changes nothing now.
  bool follows_a_move() const { return last_ == Line::move && run_.start == npos; }

 private:
  /// The headers and remarks since the last line of the game's body.
  struct Run {
    std::size_t start = npos;
    std::size_t last_header = npos;
    bool follows_gap = false;
    bool opens_a_game = false;
  };

  /// A game's own last lines can be headers too. The next one starts after a gap, or failing that with them all.
  void note_header(Line kind, std::size_t at, bool after_gap) {
    if (run_.start == npos || (after_gap && !run_.follows_gap && !(has_moves_ && run_.opens_a_game))) {
      run_ = {at, npos, after_gap};
    }
    if (kind != Line::remark) run_.last_header = at;
    run_.opens_a_game = run_.opens_a_game || kind == Line::opening_header;
  }

  bool has_moves_ = false;
  bool has_ruler_ = false;
  int frames_ = 0;
  Line last_ = Line::other;
  Run run_;
};

const char* after_later_moves(std::string_view bytes) {
  const char* line = bytes.data();
  for (const char* end = line + bytes.size(); end - line > 16;) {
    const char* at = line;
    while (*at == ' ' && at < line + 4) ++at;
    if (at[0] < '1' || at[0] > '9') break;
    const bool is_later_move =
        is_digit(at[1]) ? at[2] == ' ' || (is_digit(at[2]) && at[3] == ' ') : at[1] == ' ' && at[0] != '1';
    if (!is_later_move) break;
    at = find_line_end(at + 2, end);
    at = end - at < 2 ? nullptr : after_line_end(at);
    if (at == nullptr) break;
    line = at;
  }
  return line;
}

bool is_typical(std::string_view line) {
  if (line.starts_with("手数--") || line.starts_with("９ ８ ７") || line.starts_with("| ・") ||
      line.starts_with("|v香"))
    return true;
  if (const std::optional<Header> header = split_header(line); header && is_shogi_key(header->key)) return true;
  Scanner scanner{without_move_number(line)};
  ParsedMove parsed;
  return take_move(scanner, parsed);
}

}  // namespace

Likeness sniff(std::string_view head) {
  bool is_all_headers = true;
  std::string_view line;
  for (Lines lines{head}; lines.next_filled(line);) {
    if (line.starts_with("#KIF") || line.starts_with("#KI2")) return Likeness::certain;
    if (line[0] == '#' || line[0] == '*') continue;
    // 先手：, 開始日時：, 手合割： and 棋戦： in CP932, which spare most such files a guess at their encoding.
    const bool is_cp932_header =
        Scanner{line}.eat_any({"\x90\xE6\x8E\xE8\x81\x46", "\x8A\x4A\x8E\x6E\x93\xFA\x8E\x9E\x81\x46",
                               "\x8E\xE8\x8D\x87\x8A\x84\x81\x46", "\x8A\xFB\x90\xED\x81\x46"});
    if (is_cp932_header || is_typical(line)) return is_all_headers ? Likeness::certain : Likeness::possible;
    is_all_headers = is_all_headers && contains(line, "：");
  }
  return Likeness::none;
}

[[gnu::flatten]] std::size_t cut(std::string_view bytes) {
  Cutter cutter;
  bool after_gap = false;
  std::string_view line;
  for (Lines lines{bytes}; lines.next(line);) {
    const std::size_t at = offset_in(bytes, line);
    line = trim_start(line);
    if (!line.empty()) {
      if (const std::size_t start = cutter.feed(kind_of(line), at, after_gap); start != npos) return start;
    }
    after_gap = line.empty();
    if (!after_gap && cutter.follows_a_move()) lines.skip_to(after_later_moves(lines.rest()));
  }
  return npos;
}

}  // namespace kifu::kif
