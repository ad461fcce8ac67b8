#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/strings.hpp"

namespace kifu::go {

inline constexpr int largest_side = 52;

/// Column and row from 0 at the top left. A record can name one that is off its board.
struct Point {
  std::uint8_t x = 0;
  std::uint8_t y = 0;

  /// Nothing unless both are within the largest board.
  static constexpr std::optional<Point> at(int column, int row) {
    if (column < 0 || column >= largest_side || row < 0 || row >= largest_side) return std::nullopt;
    return Point{static_cast<std::uint8_t>(column), static_cast<std::uint8_t>(row)};
  }
  constexpr bool operator==(const Point&) const = default;
};

struct Size {
  int width = 19;
  int height = 19;

  constexpr bool contains(Point point) const { return point.x < width && point.y < height; }
  constexpr bool operator==(const Size&) const = default;
};

template <typename Visit>
void for_each_neighbour(Point point, Size size, Visit visit) {
  for (const std::optional<Point> beside : {Point::at(point.x - 1, point.y), Point::at(point.x + 1, point.y),
                                            Point::at(point.x, point.y - 1), Point::at(point.x, point.y + 1)}) {
    if (beside && size.contains(*beside)) visit(*beside);
  }
}

/// From the two letters of SGF: `a` to `z`, then `A` to `Z`.
constexpr std::optional<Point> point_from_sgf(std::string_view letters) {
  const auto coordinate = [](char c) {
    if (is_lower(c)) return c - 'a';
    return is_upper(c) ? c - 'A' + 26 : -1;
  };
  return letters.size() == 2 ? Point::at(coordinate(letters[0]), coordinate(letters[1])) : std::nullopt;
}

std::string to_sgf(Point point);
constexpr char sgf_letter(int coordinate) {
  return static_cast<char>(coordinate < 26 ? 'a' + coordinate : 'A' + coordinate - 26);
}

/// `A` to `Z` without `I`, as printed on boards, then `AA`, `AB` and so on.
std::string column_label(int column);
/// `R14`, for a point on the board.
std::string to_label(Point point, Size size);
/// From a label in either case, which must be on the board, or from the two letters of SGF.
std::optional<Point> point_named(std::string_view name, Size size);
/// `19x19`
std::string to_string(Size size);

}  // namespace kifu::go
