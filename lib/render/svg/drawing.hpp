#pragma once

#include <string>
#include <string_view>

#include "base/language.hpp"

namespace kifu {

inline constexpr int svg_cell = 40;
constexpr int svg_centre(int line) { return line * svg_cell + svg_cell / 2; }

/// A board as SVG, which board.css styles. The replay of a report fills the groups `pieces` and `marks` anew.
struct Drawing {
  /// `go` or `shogi`.
  std::string_view game;
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  /// The lines, the coordinates and the hands.
  std::string frame;
  std::string pieces;
  std::string marks;

  /// Adds a line of plain text below the board.
  void add_caption(std::string_view text);

  /// For a page that has the style sheet.
  std::string in_page(Language language) const;
  /// With its styles and a size.
  std::string as_file(Language language, bool is_monochrome = false) const;
};

/// Plain text, centred on its place. Not every program knows `dominant-baseline`, so the shift is spelt out.
std::string text_svg(std::string_view classes, int x, int y, std::string_view text);

}  // namespace kifu
