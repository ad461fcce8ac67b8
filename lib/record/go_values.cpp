#include "record/go_values.hpp"

#include <utility>

namespace kifu::go {

std::string without_json_escapes(std::string_view value) {
  std::string text{value};
  if (!contains(value, "\\u00")) return text;
  for (const auto& [escape, plain] :
       {std::pair{"\\u003c", "<"}, {"\\u003e", ">"}, {"\\u0026", "&"}, {"\\u0027", "'"}}) {
    std::string replaced;
    std::string_view rest = text;
    for (std::size_t at = rest.find(escape); at != npos; at = rest.find(escape)) {
      replaced.append(rest.substr(0, at)).append(plain);
      rest.remove_prefix(at + 6);
    }
    text = replaced.append(rest);
  }
  return text;
}

std::vector<std::string> single_points(std::string_view name, std::string_view value) {
  // Few bytes can name thousands of points.
  constexpr std::size_t most_points = 100;
  const bool is_area =
      holds_points(name) && !is_one_of(name, {"LB", "AR", "LN", "VW"}) && value.size() == 5 && value[2] == ':';
  const std::optional<Point> first = is_area ? point_from_sgf(value.substr(0, 2)) : std::nullopt;
  const std::optional<Point> last = is_area ? point_from_sgf(value.substr(3)) : std::nullopt;
  std::vector<std::string> points;
  if (first && last && first->x <= last->x && first->y <= last->y && Setup{*first, *last}.area() <= most_points)
    for_each_point({*first, *last}, [&points](Point point) { points.push_back(to_sgf(point)); });
  if (points.empty()) points.emplace_back(value);
  return points;
}

}  // namespace kifu::go
