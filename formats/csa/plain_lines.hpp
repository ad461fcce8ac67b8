#pragma once

#include "base/byte_pattern.hpp"
#include "base/strings.hpp"

/// Nearly all of any CSA file is lines such as `+7776FU` and `T12`. The cutter and the reader take runs of them without
/// the general rules, which give the same result.
namespace kifu::csa {

/// How many bytes the two functions may look at, one after the other.
inline constexpr std::ptrdiff_t plain_reach = 24;

/// The next line, if this one has the look of a move and holds nothing else; otherwise null.
inline const char* after_plain_move(const char* line) {
  return BytePattern{".0000AA"}.matches(line) && (line[0] == '+' || line[0] == '-') ? after_line_end(line + 7)
                                                                                    : nullptr;
}

/// The same for a time of up to four digits.
inline const char* after_plain_time(const char* line, int& seconds) {
  if (line[0] != 'T' || !is_digit(line[1])) return nullptr;
  seconds = line[1] - '0';
  const char* at = line + 2;
  for (; is_digit(*at) && at < line + 5; ++at) seconds = seconds * 10 + (*at - '0');
  return after_line_end(at);
}

/// What follows the nine rows of the even start, if the text opens with them as the format lays them out.
inline const char* after_even_board(std::string_view text, const char* otherwise) {
  constexpr std::array<std::string_view, 9> rows{
      "P1-KY-KE-GI-KI-OU-KI-GI-KE-KY", "P2 * -HI *  *  *  *  * -KA * ", "P3-FU-FU-FU-FU-FU-FU-FU-FU-FU",
      "P4 *  *  *  *  *  *  *  *  * ", "P5 *  *  *  *  *  *  *  *  * ", "P6 *  *  *  *  *  *  *  *  * ",
      "P7+FU+FU+FU+FU+FU+FU+FU+FU+FU", "P8 * +KA *  *  *  *  * +HI * ", "P9+KY+KE+GI+KI+OU+KI+GI+KE+KY"};
  constexpr std::size_t width = rows[0].size();
  if (text.size() < rows.size() * (width + 2)) return otherwise;
  const char* at = text.data();
  for (const std::string_view row : rows) {
    if (std::memcmp(at, row.data(), width - 1) != 0) return otherwise;
    // Some programs trim the last blank.
    const bool is_whole = at[width - 1] == row.back();
    at = is_whole || row.back() == ' ' ? after_line_end(at + width - (is_whole ? 0 : 1)) : nullptr;
    if (at == nullptr) return otherwise;
  }
  return at;
}

}  // namespace kifu::csa
