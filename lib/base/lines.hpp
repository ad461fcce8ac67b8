#pragma once

#include <bit>
#include <string_view>

#include "base/strings.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace kifu {

/// The first CR or LF at or after `at`, or `end`.
inline const char* find_line_end(const char* at, const char* end) {
#ifdef __SSE2__
  for (; end - at >= 16; at += 16) {
    const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
    const int ends = _mm_movemask_epi8(
        _mm_or_si128(_mm_cmpeq_epi8(block, _mm_set1_epi8('\n')), _mm_cmpeq_epi8(block, _mm_set1_epi8('\r'))));
    if (ends != 0) return at + std::countr_zero(static_cast<unsigned>(ends));
  }
#endif
  while (at != end && !is_line_end(*at)) ++at;
  return at;
}

/// Splits text at LF, CR or CR LF. No charset that we read hides either byte in a character, so it suits raw bytes too.
class Lines {
 public:
  explicit Lines(std::string_view text) : at_{text.data()}, end_{text.data() + text.size()} {}

  bool next(std::string_view& line) {
    if (at_ == end_) return false;
    const char* stop = find_line_end(at_, end_);
    line = {at_, stop};
    at_ = stop == end_ ? stop : stop + 1;
    if (at_ != end_ && *stop == '\r' && *at_ == '\n') ++at_;
    return true;
  }

  /// The next line that is not blank, trimmed.
  bool next_filled(std::string_view& line) {
    while (next(line)) {
      line = trim(line);
      if (!line.empty()) return true;
    }
    return false;
  }

  /// Goes on at a later line.
  void skip_to(const char* line) { at_ = line; }

  std::string_view rest() const { return {at_, end_}; }

 private:
  const char* at_;
  const char* end_;
};

}  // namespace kifu
