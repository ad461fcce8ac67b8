#pragma once

#include <string>

#include "batch/game_reader.hpp"
#include "output/style.hpp"
#include "text/place.hpp"

namespace kifu {

/// Turns the spans of one game into lines and columns of its file. Spans in rising order cost one pass in all.
class Locator {
 public:
  explicit Locator(const JudgedGame& game) : text_{game.text}, start_{game.piece.start}, place_{start_} {}
  Place place_of(Span span);

 private:
  std::string_view text_;
  Place start_;
  Place place_;
  std::size_t offset_ = 0;
};

/// `path:line:column: error[rule]: message`
void append_headline(std::string& out, std::string_view path, const Finding& finding, Place place, const Style& style,
                     Severity severity);

}  // namespace kifu
