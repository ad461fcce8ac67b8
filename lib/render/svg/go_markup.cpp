#include "render/svg/go_markup.hpp"

#include <cmath>
#include <numbers>

#include "base/display.hpp"
#include "document/public_parts.hpp"
#include "render/svg/go_drawing.hpp"

namespace kifu {
namespace {

using MarkKind = go::BoardMark::Kind;

std::string line_svg(const go::BoardMark& mark) {
  const int x = svg_centre(mark.last.x);
  const int y = svg_centre(mark.last.y);
  std::string path = fmt::format("M{} {}L{} {}", svg_centre(mark.first.x), svg_centre(mark.first.y), x, y);
  const double back = std::atan2(mark.first.y - mark.last.y, mark.first.x - mark.last.x);
  for (const double barb : {back - std::numbers::pi / 7, back + std::numbers::pi / 7}) {
    if (mark.kind == MarkKind::arrow)
      path += fmt::format("M{} {}l{} {}", x, y, std::lround(16 * std::cos(barb)), std::lround(16 * std::sin(barb)));
  }
  // The first is a pale edge, which keeps it visible on black stones.
  return fmt::format(R"(<path class="link rim" d="{0}"/><path class="link" d="{0}"/>)", path);
}

std::string sign_svg(MarkKind kind, go::Point point, go::Stone under) {
  constexpr std::array<std::string_view, 4> outlines{
      "m0-13 11 19h-22z", "m-10-10h20v20h-20z", "m-11 0a11 11 0 1 0 22 0 11 11 0 1 0-22 0", "m-9-9 18 18m0-18-18 18"};
  return fmt::format(R"(<path class="sign{}" d="M{} {}{}"/>)", under == go::Stone::black ? " on-black" : "",
                     svg_centre(point.x), svg_centre(point.y), outlines.at(static_cast<std::size_t>(kind)));
}

std::string label_svg(std::string_view text, go::Point point, go::Stone under) {
  const int x = svg_centre(point.x);
  const int y = svg_centre(point.y);
  // The lines would strike through a letter.
  const std::string clearing =
      under == go::Stone::none ? fmt::format(R"(<circle class="wood" cx="{}" cy="{}" r="15"/>)", x, y) : "";
  return clearing + text_svg(fmt::format("number{}{}", under == go::Stone::black ? " on-black" : "",
                                         display_width(text) > 2 ? " long" : ""),
                             x, y, text);
}

/// For the part of the mark that is shown.
std::string area_svg(const go::BoardMark& mark, const go::Setup& shown) {
  const int left = std::max(mark.first.x, shown.top_left.x);
  const int top = std::max(mark.first.y, shown.top_left.y);
  const int columns = std::min(mark.last.x, shown.bottom_right.x) + 1 - left;
  const int rows = std::min(mark.last.y, shown.bottom_right.y) + 1 - top;
  if (columns <= 0 || rows <= 0) return "";
  return fmt::format(R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}"/>)",
                     mark.kind == MarkKind::dimmed ? "wood dimmed" : "selected", left * svg_cell, top * svg_cell,
                     columns * svg_cell, rows * svg_cell);
}

/// With `…` if it has more characters.
std::string cut_after(std::string_view text, int characters) {
  const std::string_view start = first_characters(text, characters);
  return std::string{start} + (start.size() < text.size() ? "…" : "");
}

void draw_on_point(const go::BoardMark& mark, go::Point point, ShownStone under, Language language, DrawnMarks& drawn) {
  constexpr std::array<std::string_view, 4> signs{"△", "□", "○", "×"};
  const std::string text =
      cut_after(without_private_names(first_characters(mark.text, 2 * longest_label)), longest_label);
  if (mark.kind <= MarkKind::label && under.number > 0) {
    if (text == std::to_string(under.number)) return;
    drawn.notes.push_back(say_in(language, {"{} at {}", "{}（{}）"},
                                 mark.kind == MarkKind::label ? text : signs.at(static_cast<std::size_t>(mark.kind)),
                                 under.number));
  } else if (mark.kind == MarkKind::label) {
    const bool fits = display_width(text) <= 4;
    const std::string start = fits ? text : cut_after(text, display_width(first_characters(text, 2)) > 2 ? 1 : 2);
    drawn.svg += label_svg(start, point, under.stone);
    if (!fits) drawn.notes.push_back(fmt::format("{} = {}", start, text));
  } else if (mark.kind < MarkKind::label) {
    drawn.svg += sign_svg(mark.kind, point, under.stone);
  } else if (under.number == 0) {
    drawn.svg += territory_svg(mark.kind == MarkKind::black_territory ? go::Stone::black : go::Stone::white, point);
  }
}

}  // namespace

DrawnMarks draw_marks(std::span<const go::BoardMark> marks, const go::Setup& shown,
                      const std::function<ShownStone(go::Point)>& at, Language language) {
  // Two for each point of the largest board.
  int room = 2 * go::largest_side * go::largest_side;
  DrawnMarks drawn;
  for (const go::BoardMark& mark : marks) {
    if (room <= 0) {
      drawn.notes.push_back(say(Words{"more marks are left out", "ほかの印は省略しました"}).in(language));
      break;
    }
    --room;
    if (mark.joins_two_points()) {
      if (shown.covers(mark.first) || shown.covers(mark.last)) drawn.svg += line_svg(mark);
    } else if (mark.kind == MarkKind::selected || mark.kind == MarkKind::dimmed) {
      drawn.svg += area_svg(mark, shown);
    } else {
      go::for_each_point({mark.first, mark.last}, [&](go::Point point) {
        if (shown.covers(point)) draw_on_point(mark, point, at(point), language, drawn);
        room -= point == mark.first ? 0 : 1;
      });
    }
  }
  return drawn;
}

bool is_marked(std::span<const go::BoardMark> marks, go::Point point) {
  return std::ranges::any_of(marks, [point](const go::BoardMark& mark) {
    return mark.kind <= MarkKind::label && go::Setup{mark.first, mark.last}.covers(point);
  });
}

go::Setup part_for_problem(const go::Game& game, const go::Markup& markup, NodeId start) {
  go::Setup used{whole_board(game.size).bottom_right, {}};
  const auto use_node = [&](NodeId node) {
    const go::Step& step = game.tree[node].step;
    for (const go::Setup& setup : game.setups_of(step)) {
      if (setup.stone != go::Stone::none) used = widened(widened(used, setup.top_left), setup.bottom_right);
    }
    if (step.move.action == go::Action::play) used = widened(used, step.move.point);
    for (const go::BoardMark& mark : markup.marks_at(node)) used = widened(widened(used, mark.first), mark.last);
  };
  std::ranges::for_each(path_to(game.tree, start), use_node);
  for (std::vector<NodeId> waiting{game.tree[start].first_child}; !waiting.empty();) {
    const NodeId node = waiting.back();
    waiting.pop_back();
    if (node == no_node) continue;
    use_node(node);
    waiting.insert(waiting.end(), {game.tree[node].first_child, game.tree[node].next_sibling});
  }
  if (used.top_left.x > used.bottom_right.x || used.top_left.y > used.bottom_right.y) return whole_board(game.size);
  // One free line around the stones, or the edge if it is near.
  const auto from = [](int line) { return line <= 3 ? 0 : line - 1; };
  const auto to = [](int line, int side) { return line >= side - 4 ? side - 1 : line + 1; };
  return {*go::Point::at(from(used.top_left.x), from(used.top_left.y)),
          *go::Point::at(to(used.bottom_right.x, game.size.width), to(used.bottom_right.y, game.size.height))};
}

}  // namespace kifu
