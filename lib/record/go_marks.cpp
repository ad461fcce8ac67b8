#include "record/go_marks.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace kifu::go {

MarksByNode marks_of(const Replay& game) {
  using enum BoardMark::Kind;
  // L and M are the labels and marks of FF[3].
  static const std::map<std::string_view, BoardMark::Kind> kinds{
      {"TR", triangle}, {"SQ", square}, {"CR", circle}, {"MA", cross}, {"M", cross}, {"LB", label}, {"L", label}};
  const Record& record = game.record();
  MarksByNode marks;
  std::size_t room = 20'000;
  int letters = 0;
  for (const Property& property : record.properties()) {
    letters = property.continues ? letters + 1 : 0;
    const auto kind = kinds.find(property.key);
    const std::string_view value = trim_start(property.value);
    const std::optional<Point> first = kind == kinds.end() ? std::nullopt : point_from_sgf(value.substr(0, 2));
    if (!first) continue;
    std::vector<BoardMark>& of_node = marks[property.node];
    const std::string_view rest = value.substr(std::min<std::size_t>(3, value.size()));
    std::string text;
    if (property.key == "LB") text = first_characters(trim(game.format().plain_text(rest)), 4);
    if (property.key == "L") text = static_cast<char>('a' + letters % 26);
    const Point last = kind->second == label ? *first : point_from_sgf(trim(rest)).value_or(*first);
    for_each_point({*first, last}, [&](Point point) {
      if (room == 0 || !record.go.size.contains(point)) return;
      of_node.push_back({point, kind->second, text});
      --room;
    });
    if (room == 0) break;
  }
  return marks;
}

std::optional<Setup> view_at(const Record& record, NodeId node) {
  const std::vector<NodeId> way = path_to(record.go.tree, node);
  std::optional<Setup> view;
  NodeId latest = root_node;
  for (const Property& property : record.properties()) {
    if (property.key != "VW" || property.node < latest || !std::ranges::binary_search(way, property.node)) continue;
    latest = property.node;
    if (!property.continues) view.reset();
    for (std::string_view corners = property.value; !corners.empty();) {
      const std::optional<Point> point = point_from_sgf(trim(take_field(corners, ':')));
      if (!point || !record.go.size.contains(*point)) continue;
      const Setup old = view.value_or(Setup{*point, *point});
      view = {{std::min(old.top_left.x, point->x), std::min(old.top_left.y, point->y)},
              {std::max(old.bottom_right.x, point->x), std::max(old.bottom_right.y, point->y)}};
    }
  }
  return view;
}

}  // namespace kifu::go
