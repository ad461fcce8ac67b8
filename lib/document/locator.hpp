#pragma once

#include <algorithm>
#include <string_view>

#include "base/location.hpp"
#include "document/game_reader.hpp"

namespace kifu {

/// Turns the spans of one game into lines and columns of its file. Spans in rising order cost one pass in all.
class Locator {
 public:
  explicit Locator(const LoadedGame& game) : text_{game.text}, start_{game.raw.start}, location_{start_} {}

  Location location_of(Span span) {
    std::size_t offset = std::min<std::size_t>(span.begin, text_.size());
    if (offset > 0 && text_.substr(offset - 1, 2) == "\r\n") --offset;
    if (offset < offset_) {
      offset_ = 0;
      location_ = start_;
    }
    location_ = location_after(location_, text_.substr(offset_, offset - offset_));
    offset_ = offset;
    return location_;
  }

 private:
  std::string_view text_;
  Location start_;
  Location location_;
  std::size_t offset_ = 0;
};

}  // namespace kifu
