#include "render/svg/go_drawing.hpp"

#include <fmt/format.h>

namespace kifu {
namespace {

std::vector<int> star_lines(int side) {
  if (side < 7) return {};
  const int near = side >= 12 ? 3 : 2;
  if (side % 2 == 0) return {near, side - 1 - near};
  return {near, side / 2, side - 1 - near};
}

std::string stars_svg(go::Size size, const go::Setup& shown) {
  std::string svg;
  for (const int x : star_lines(size.width)) {
    for (const int y : star_lines(size.height)) {
      // Small boards have a centre star, and none on the sides.
      const bool is_on_side = (x * 2 + 1 == size.width) != (y * 2 + 1 == size.height);
      if ((!is_on_side || std::min(size.width, size.height) >= 15) && shown.covers(*go::Point::at(x, y)))
        svg += fmt::format(R"(<circle class="star" cx="{}" cy="{}" r="4.5"/>)", svg_centre(x), svg_centre(y));
    }
  }
  return svg;
}

}  // namespace

Drawing go_drawing(go::Size size, const go::Setup& shown) {
  const auto [first, last] = std::pair{shown.top_left, shown.bottom_right};
  Drawing drawing{"go", first.x * svg_cell - 36, first.y * svg_cell - 32, (last.x + 1 - first.x) * svg_cell + 48,
                  (last.y + 1 - first.y) * svg_cell + 44};
  // Where the board goes on, its lines run half a cell past the last one shown.
  const int left = std::max(svg_centre(0), first.x * svg_cell);
  const int top = std::max(svg_centre(0), first.y * svg_cell);
  const int right = std::min(svg_centre(size.width - 1), (last.x + 1) * svg_cell);
  const int bottom = std::min(svg_centre(size.height - 1), (last.y + 1) * svg_cell);
  std::string grid;
  std::string edges;
  std::string labels;
  for (int x = first.x; x <= last.x; ++x) {
    (x == 0 || x == size.width - 1 ? edges : grid) += fmt::format("M{} {}V{}", svg_centre(x), top, bottom);
    labels += text_svg("", svg_centre(x), drawing.top + 18, go::column_label(x));
  }
  for (int y = first.y; y <= last.y; ++y) {
    (y == 0 || y == size.height - 1 ? edges : grid) += fmt::format("M{} {}H{}", left, svg_centre(y), right);
    labels += text_svg("", drawing.left + 20, svg_centre(y), std::to_string(size.height - y));
  }
  drawing.frame =
      fmt::format(R"(<path class="grid" d="{}"/><path class="grid edge" d="{}"/><g class="labels">{}</g>{})", grid,
                  edges, labels, stars_svg(size, shown));
  return drawing;
}

Drawing go_drawing(const go::Snapshot& stones) {
  Drawing drawing = go_drawing(stones.size(), whole_board(stones.size()));
  for_each_point(whole_board(stones.size()), [&](go::Point point) {
    if (const go::Stone stone = stones.at(point); stone != go::Stone::none)
      drawing.pieces += stone_svg(stone_class(stone), point);
  });
  return drawing;
}

std::string_view stone_class(go::Stone stone) { return stone == go::Stone::none ? "" : name_of(color_of(stone)); }

std::string stone_svg(std::string_view classes, go::Point point) {
  return fmt::format(R"(<circle class="{}" cx="{}" cy="{}" r="19"/>)", classes, svg_centre(point.x),
                     svg_centre(point.y));
}

std::string number_svg(int number, Color color, go::Point point) {
  return text_svg(fmt::format("number on-{}{}", name_of(color), number > 99 ? " long" : ""), svg_centre(point.x),
                  svg_centre(point.y), std::to_string(number));
}

std::string last_move_svg(go::Point point) {
  return fmt::format(R"(<circle class="last" cx="{}" cy="{}" r="8"/>)", svg_centre(point.x), svg_centre(point.y));
}

std::string territory_svg(go::Stone owner, go::Point point) {
  return fmt::format(R"(<rect class="{}" x="{}" y="{}" width="16" height="16"/>)", stone_class(owner),
                     svg_centre(point.x) - 8, svg_centre(point.y) - 8);
}

}  // namespace kifu
