#include "record/go_marks.hpp"

#include <algorithm>

#include "base/private_folders.hpp"

namespace kifu::go {
namespace {

/// `letter` counts the values of FF[3]'s `L`, which are points that get a, b, c and so on.
std::optional<BoardMark> mark_in(const Property& property, BoardMark::Kind kind, int letter, const Replay& game) {
  const Size size = game.record().go.size;
  const std::string_view value = trim_start(property.value);
  const std::optional<Point> first = point_from_sgf(value.substr(0, 2));
  if (!first) return std::nullopt;
  const std::string_view rest = value.substr(std::min<std::size_t>(3, value.size()));
  BoardMark mark{kind, *first, *first};
  if (property.key == "L") {
    mark.text = static_cast<char>('a' + letter % 26);
  } else if (kind == BoardMark::Kind::label) {
    // Pictures are published. Once the escapes are gone, a path of Windows could no longer be told.
    mark.text = trim(game.format().plain_text(without_folders(rest)));
  } else {
    mark.last = point_from_sgf(trim(rest)).value_or(*first);
  }
  if (!mark.joins_two_points()) {
    const Setup area = widened({mark.first, mark.first}, mark.last);
    const Point corner = whole_board(size).bottom_right;
    mark.first = area.top_left;
    mark.last = {std::min(area.bottom_right.x, corner.x), std::min(area.bottom_right.y, corner.y)};
  }
  if (!size.contains(mark.first) || !size.contains(mark.last) || (mark.joins_two_points() && mark.first == mark.last))
    return std::nullopt;
  return mark;
}

std::vector<NodeId> nodes_in_force(const std::map<NodeId, std::vector<BoardMark>>& changes, const Tree<Step>& tree) {
  std::vector<NodeId> nodes(changes.empty() ? 0 : tree.size());
  for (NodeId id = root_node; id < nodes.size(); ++id)
    nodes[id] = id == root_node || changes.contains(id) ? id : nodes[tree[id].parent];
  return nodes;
}

std::span<const BoardMark> marks_in(const std::map<NodeId, std::vector<BoardMark>>& marks, NodeId node) {
  const auto found = marks.find(node);
  return found == marks.end() ? std::span<const BoardMark>{} : std::span{found->second};
}

}  // namespace

Markup::Markup(const Replay& game) {
  using enum BoardMark::Kind;
  // L and M are the labels and marks of FF[3].
  static const std::map<std::string_view, BoardMark::Kind> kinds{
      {"TR", triangle}, {"SQ", square}, {"CR", circle},   {"MA", cross},           {"M", cross},
      {"LB", label},    {"L", label},   {"SL", selected}, {"TB", black_territory}, {"TW", white_territory},
      {"DD", dimmed},   {"AR", arrow},  {"LN", line},     {"VW", selected}};
  int letter = 0;
  for (const Property& property : game.record().properties()) {
    letter = property.continues ? letter + 1 : 0;
    const auto kind = kinds.find(property.key);
    if (kind == kinds.end()) continue;
    ByNode& lasting = property.key == "VW" ? views_ : dimmed_;
    ByNode& group = is_one_of(property.key, {"VW", "DD"}) ? lasting : marks_;
    // An empty value clears what was in force.
    if (&group == &lasting) group.try_emplace(property.node);
    if (auto mark = mark_in(property, kind->second, letter, game)) group[property.node].push_back(std::move(*mark));
  }
  for (auto& [node, parts] : views_) {
    if (parts.empty()) continue;
    Setup view{parts[0].first, parts[0].last};
    for (const BoardMark& part : parts) view = widened(widened(view, part.first), part.last);
    parts = {{selected, view.top_left, view.bottom_right}};
  }
  dimming_nodes_ = nodes_in_force(dimmed_, game.record().go.tree);
  view_nodes_ = nodes_in_force(views_, game.record().go.tree);
}

std::span<const BoardMark> Markup::marks_at(NodeId node) const { return marks_in(marks_, node); }

std::span<const BoardMark> Markup::dimmed_at(NodeId node) const {
  return marks_in(dimmed_, dimmed_.empty() ? node : dimming_nodes_[node]);
}

std::optional<Setup> Markup::view_at(NodeId node) const {
  const std::span<const BoardMark> view = marks_in(views_, views_.empty() ? node : view_nodes_[node]);
  return view.empty() ? std::nullopt : std::optional{Setup{view[0].first, view[0].last}};
}

Setup widened(const Setup& area, Point point) {
  return {{std::min(area.top_left.x, point.x), std::min(area.top_left.y, point.y)},
          {std::max(area.bottom_right.x, point.x), std::max(area.bottom_right.y, point.y)}};
}

}  // namespace kifu::go
