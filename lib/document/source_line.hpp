#pragma once

#include <string>
#include <string_view>

#include "base/span.hpp"

namespace kifu {

/// The line that holds a span, safe to print, and where under it the carets go.
struct SourceLine {
  std::string text;
  std::size_t columns_before = 0;
  std::size_t columns_marked = 1;
  /// The same part, in bytes of `text`.
  std::size_t marked_begin = 0;
  std::size_t marked_end = 0;
};

/// Of a long line, only a window around the span, with `...` where it is cut.
SourceLine source_line(std::string_view text, Span span);

}  // namespace kifu
