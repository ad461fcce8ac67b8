#include "board/go/point.hpp"

namespace kifu::go {

std::string to_sgf(Point point) { return {sgf_letter(point.x), sgf_letter(point.y)}; }

std::string column_label(int column) {
  constexpr std::string_view letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
  const auto index = static_cast<std::size_t>(column);
  std::string label;
  if (index >= letters.size()) label += letters[index / letters.size() - 1];
  return label += letters[index % letters.size()];
}

std::string to_label(Point point, Size size) { return column_label(point.x) + std::to_string(size.height - point.y); }

std::optional<Point> point_named(std::string_view name, Size size) {
  if (name.empty() || !is_digit(name.back())) return point_from_sgf(name);
  for (int x = 0; x < size.width; ++x) {
    for (int y = 0; y < size.height; ++y) {
      const std::optional<Point> point = Point::at(x, y);
      if (point && equals_ignoring_case(name, to_label(*point, size))) return point;
    }
  }
  return std::nullopt;
}

std::string to_string(Size size) { return std::to_string(size.width) + 'x' + std::to_string(size.height); }

}  // namespace kifu::go
