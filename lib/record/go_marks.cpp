#include "record/go_marks.hpp"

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
  for (const Property& property : record.properties()) {
    const auto kind = kinds.find(property.key);
    const std::string_view value = trim_start(property.value);
    const std::optional<Point> first = kind == kinds.end() ? std::nullopt : point_from_sgf(value.substr(0, 2));
    if (!first) continue;
    std::vector<BoardMark>& of_node = marks[property.node];
    const std::string_view rest = value.substr(std::min<std::size_t>(3, value.size()));
    std::string text;
    if (property.key == "LB") text = first_characters(trim(game.format().plain_text(rest)), 4);
    if (property.key == "L") text = static_cast<char>('a' + std::ranges::count(of_node, label, &BoardMark::kind) % 26);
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

}  // namespace kifu::go
