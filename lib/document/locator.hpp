#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "base/location.hpp"
#include "document/game_reader.hpp"

namespace kifu {

/// Turns the spans of one game into lines and columns of its file. Spans in rising order cost one pass in all.
class Locator {
 public:
  explicit Locator(const LoadedGame& game)
      : text_{game.text}, landmarks_{game.landmarks}, start_{0, game.raw.start}, last_{start_} {}

  Location location_of(Span span) { return landmark_near(span.begin).location; }

  /// At that offset, or before it if it parts CR from LF.
  Landmark landmark_near(std::size_t offset) {
    offset = std::min(offset, text_.size());
    if (offset > 0 && text_.substr(offset - 1, 2) == "\r\n") --offset;
    const auto later = std::ranges::upper_bound(landmarks_, offset, {}, &Landmark::offset);
    const Landmark& known = later == landmarks_.begin() ? start_ : *(later - 1);
    if (offset < last_.offset || last_.offset < known.offset) last_ = known;
    last_ = {offset, location_after(last_.location, text_.substr(last_.offset, offset - last_.offset))};
    return last_;
  }

 private:
  std::string_view text_;
  std::span<const Landmark> landmarks_;
  Landmark start_;
  Landmark last_;
};

}  // namespace kifu
