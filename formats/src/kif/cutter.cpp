#include "kif/headers.hpp"
#include "kif/kif.hpp"
#include "kif/notation.hpp"
#include "text/lines.hpp"

namespace kifu::kif {
namespace {

enum class Line : std::uint8_t {
  other,
  remark,
  header,
  variation,
  ruler,
  frame,
  first_move,
  move,
  marked_move,
  summary
};

/// Works on raw bytes, so each word is spelt in UTF-8, CP932 and EUC-JP.
Line kind_of(std::string_view line) {
  Scanner scanner{line};
  if (is_digit(line[0])) {
    const bool is_first = scanner.number() == 1;
    if (is_space(scanner.peek())) return is_first ? Line::first_move : Line::move;
  }
  if (line[0] == '*' || line[0] == '&' || line[0] == '|') return Line::other;
  if (line[0] == '#') return Line::remark;
  if (line.starts_with("+--")) return Line::frame;
  if (take_side_mark(scanner) ||
      scanner.eat_any({"\x81\xA2", "\x81\xA3", "\x81\xA4", "\xA2\xA4", "\xA2\xA5", "\xA2\xA6"}))
    return Line::marked_move;
  if (scanner.eat_any({"まで", "\x82\xDC\x82\xC5", "\xA4\xDE\xA4\xC7"})) return Line::summary;
  if (scanner.eat_any({"変化", "\x95\xCF\x89\xBB", "\xCA\xD1\xB2\xBD"})) return Line::variation;
  if (scanner.eat_any({"手数--", "\x8E\xE8\x90\x94--", "\xBC\xEA\xBF\xF4--"})) return Line::ruler;
  return contains_any(line, {"：", ":", "\x81\x46", "\xA1\xA7"}) ? Line::header : Line::other;
}

/// Joined files have no separator. A second game shows when a ruler, a diagram or a first move comes again, and it
/// starts with the headers that lead up to that.
class Cutter {
 public:
  /// Where the next game starts, if this line proves that one has.
  std::size_t feed(Line kind, std::size_t at, bool after_gap) {
    if (kind == Line::move) {
      has_moves_ = true;
      reset();
      return npos;
    }
    const bool has_body = has_moves_ || frames_ >= 2;
    const std::size_t start = std::min(headers_, at);
    switch (kind) {
      case Line::remark:
      case Line::header:
        // After a diagram alone, its own last lines come first; the next game starts after a gap, or with its hand.
        if (has_body && (headers_ == npos || (!has_moves_ && after_gap))) headers_ = at;
        if (kind == Line::header) last_header_ = at;
        if (after_gap && !has_moves_) gap_follows_diagram_ = has_body;
        return npos;
      case Line::frame:
        if (has_moves_) return start;
        if (++frames_ <= 2) return reset();
        return gap_follows_diagram_ ? start : std::min(last_header_, at);
      case Line::ruler:
        if (has_moves_ || has_ruler_) return std::min(start, has_moves_ ? npos : after_ruler_);
        has_ruler_ = true;
        return reset();
      case Line::first_move:
      case Line::marked_move:
        if (has_moves_ && !in_variation_ && (last_header_ != npos || (is_over_ && kind == Line::first_move)))
          return start;
        has_moves_ = true;
        return reset();
      case Line::variation:
        reset();
        in_variation_ = true;
        return npos;
      case Line::summary:
        reset();
        is_over_ = true;
        return npos;
      default: return npos;
    }
  }

  void note_header(std::size_t at) {
    if (has_ruler_ && after_ruler_ == npos) after_ruler_ = at;
  }

 private:
  std::size_t reset() {
    in_variation_ = is_over_ = gap_follows_diagram_ = false;
    return headers_ = last_header_ = npos;
  }

  bool has_moves_ = false;
  bool has_ruler_ = false;
  bool in_variation_ = false;
  bool is_over_ = false;
  bool gap_follows_diagram_ = false;
  int frames_ = 0;
  std::size_t headers_ = npos;
  std::size_t last_header_ = npos;
  std::size_t after_ruler_ = npos;
};

bool is_typical(std::string_view line) {
  if (line.starts_with("手数--") || line.starts_with("９ ８ ７") || line.starts_with("| ・") ||
      line.starts_with("|v香"))
    return true;
  if (const std::optional<Header> header = split_header(line); header && is_shogi_key(header->key)) return true;
  Scanner scanner{line};
  if (Scanner ahead = scanner; ahead.number() && is_space(ahead.peek())) scanner = Scanner{trim_start(ahead.rest())};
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
    if (is_typical(line)) return is_all_headers ? Likeness::certain : Likeness::possible;
    is_all_headers = is_all_headers && contains(line, "：");
  }
  return Likeness::none;
}

std::size_t cut(std::string_view bytes) {
  Cutter cutter;
  bool after_gap = false;
  std::string_view line;
  for (Lines lines{bytes}; lines.next(line);) {
    const std::size_t at = offset_in(bytes, line);
    line = trim_start(line);
    if (!line.empty()) {
      const Line kind = kind_of(line);
      if (kind == Line::header || kind == Line::remark) cutter.note_header(at);
      if (const std::size_t start = cutter.feed(kind, at, after_gap); start != npos) return start;
    }
    after_gap = line.empty();
  }
  return npos;
}

}  // namespace kifu::kif
