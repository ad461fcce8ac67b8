#include "base/lines.hpp"
#include "board/shogi/notation.hpp"
#include "formats/csa/csa.hpp"
#include "formats/csa/plain_lines.hpp"
#include "formats/shogi_headers.hpp"

namespace kifu::csa {
namespace {

bool is_version(std::string_view line) {
  return line.size() >= 2 && line.size() <= 5 && line[0] == 'V' && is_digit(line[1]);
}
bool is_name(std::string_view line) { return line.starts_with("N+") || line.starts_with("N-"); }
bool starts_board(std::string_view line) {
  return line == "PI" || line.starts_with("P1") || (line.starts_with("PI") && !is_letter(line[2]));
}
bool is_move(std::string_view line) {
  return line.size() >= 7 && (line[0] == '+' || line[0] == '-') && is_digit(line[1]);
}

bool is_typical(std::string_view line) {
  if (is_move(line)) return shogi::kind_from_csa(line.substr(5, 2)) != shogi::Kind::none;
  if (line.starts_with("P1")) return contains_any(line, {" * ", "-KY", "+FU", "-OU"});
  const bool is_placement = line.size() >= 6 && (line.starts_with("P+") || line.starts_with("P-")) && is_digit(line[2]);
  return is_version(line) || is_name(line) || starts_board(line) || is_placement || line.starts_with("$EVENT:") ||
         line.starts_with("$START_TIME:");
}

/// Games are separated by `/`, but files that were simply joined start again with a version, names or a board.
class Cutter {
 public:
  /// Where the next game starts, if this line proves that one has.
  std::size_t feed(std::string_view line, std::size_t at) {
    if (line[0] == '\'') {
      const bool declares = line.starts_with("'CSA encoding") || line.starts_with("'encoding=");
      if (has_game_ && (declares || is_separated_)) opening_ = std::min(opening_, at);
      return npos;
    }
    if (line[0] == '/') {
      is_separated_ = has_game_;
      opening_ = npos;
      return npos;
    }
    if (is_separated_ || (has_game_ && is_version(line))) return std::min(opening_, at);
    if (line[0] == '$' || is_name(line)) {
      if (is_under_way_ && !line.starts_with("$END_TIME")) headers_ = std::min(headers_, at);
      has_new_names_ = has_new_names_ || (is_name(line) && has_names_ && is_under_way_);
      has_names_ = has_names_ || is_name(line);
      return npos;
    }
    const bool is_play = is_move(line) || line == "+" || line == "-";
    if (!is_play && line[0] != 'P' && line[0] != '%') return npos;
    if (has_new_names_ || (has_board_ && starts_board(line))) return std::min({opening_, headers_, at});
    has_game_ = true;
    is_under_way_ = is_under_way_ || is_play;
    has_board_ = has_board_ || is_under_way_ || starts_board(line);
    opening_ = headers_ = npos;
    return npos;
  }

  /// Moves and times change nothing now.
  bool is_in_play() const {
    return is_under_way_ && !is_separated_ && !has_new_names_ && opening_ == npos && headers_ == npos;
  }

 private:
  bool has_game_ = false;
  bool has_board_ = false;
  /// The turn or a move has been given.
  bool is_under_way_ = false;
  bool has_names_ = false;
  bool has_new_names_ = false;
  bool is_separated_ = false;
  /// A comment that belongs to the next game, and the headers that may.
  std::size_t opening_ = npos;
  std::size_t headers_ = npos;
};

const char* after_plain_lines(std::string_view bytes) {
  const char* at = bytes.data();
  for (const char* end = at + bytes.size(); end - at >= plain_reach;) {
    const char* next = after_plain_move(at);
    // A comment that declares no encoding, such as an engine's.
    if (next == nullptr && at[0] == '\'' && at[1] != 'C' && at[1] != 'e') {
      next = find_line_end(at, end);
      next = end - next < plain_reach ? nullptr : after_line_end(next);
    }
    if (next == nullptr) break;
    int seconds = 0;
    const char* after_time = after_plain_time(next, seconds);
    at = after_time != nullptr ? after_time : next;
  }
  return at;
}

}  // namespace

Likeness sniff(std::string_view head) {
  bool is_first = true;
  std::string_view line;
  for (Lines lines{head}; lines.next_filled(line);) {
    if (is_typical(line)) return is_first ? Likeness::certain : Likeness::possible;
    is_first = is_first && (line[0] == '\'' || line[0] == '$' || line == "/");
  }
  return Likeness::none;
}

[[gnu::flatten]] std::size_t cut(std::string_view bytes) {
  Cutter cutter;
  std::string_view line;
  for (Lines lines{bytes}; lines.next(line);) {
    const std::size_t at = offset_in(bytes, line);
    line = trim(line);
    if (line.empty() || line[0] == '\0') continue;
    if (const std::size_t start = cutter.feed(line, at); start != npos) return start;
    // The other rows of a board say no more than its first.
    if (line[0] == 'P') lines.skip_to(after_even_board(bytes.substr(at), lines.rest().data()));
    if (cutter.is_in_play()) lines.skip_to(after_plain_lines(lines.rest()));
  }
  return npos;
}

Declaration declaration(std::string_view bytes) { return {shogi::encoding_in_first_line(bytes, '\'')}; }

}  // namespace kifu::csa
