#include <algorithm>

#include "analysis/rules/rules.hpp"
#include "render/report/svg_boards.hpp"
#include "render/report/words.hpp"

namespace kifu {
namespace {

using go::Point;

constexpr int numbered_moves = 8;

std::vector<int> star_lines(int side) {
  if (side < 7) return {};
  const int near = side >= 12 ? 3 : 2;
  if (side % 2 == 0) return {near, side - 1 - near};
  return {near, side / 2, side - 1 - near};
}

std::string go_frame(go::Size size) {
  std::string grid;
  std::string labels;
  for (int x = 0; x < size.width; ++x) {
    grid += fmt::format("M{} 20V{}", svg_centre(x), svg_centre(size.height - 1));
    labels += fmt::format(R"(<text x="{}" y="-14">{}</text>)", svg_centre(x), go::column_label(x));
  }
  for (int y = 0; y < size.height; ++y) {
    grid += fmt::format("M20 {}H{}", svg_centre(y), svg_centre(size.width - 1));
    labels += fmt::format(R"(<text x="-16" y="{}">{}</text>)", svg_centre(y), size.height - y);
  }
  for (const int x : star_lines(size.width)) {
    for (const int y : star_lines(size.height)) {
      // Small boards have a centre star, and none on the sides.
      const bool is_on_side = (x * 2 + 1 == size.width) != (y * 2 + 1 == size.height);
      if (!is_on_side || std::min(size.width, size.height) >= 15)
        labels += fmt::format(R"(<circle class="star" cx="{}" cy="{}" r="4.5"/>)", svg_centre(x), svg_centre(y));
    }
  }
  return fmt::format(R"(<path class="grid" d="{}"/><g class="labels">{}</g>)", grid, labels);
}

std::string stone_svg(std::string_view classes, Point point) {
  return fmt::format(R"(<circle class="{}" cx="{}" cy="{}" r="19"/>)", classes, svg_centre(point.x),
                     svg_centre(point.y));
}

class GoFigure {
 public:
  GoFigure(const go::Game& game, const Finding& finding) : game_{game}, finding_{finding} {}

  std::string stones() const {
    std::string svg;
    for_each_point(whole_board(game_.size), [&](Point point) {
      if (!colour_at(point).empty()) svg += stone_svg(colour_at(point), point);
    });
    return svg;
  }

  std::string marks() const {
    if (finding_.rule == &rules::score_mismatch) return territory();
    const go::Move move = game_.tree[finding_.node].step.move;
    const bool shows_move = finding_.move > 0 && move.action == go::Action::play && game_.size.contains(move.point) &&
                            finding_.rule->diagram != Diagram::after_move;
    std::string svg = numbers(shows_move ? std::optional{move.point} : std::nullopt);
    for (const Mark mark : finding_.marks) {
      if (shows_move && mark == Mark{move.point.x, move.point.y}) continue;
      svg += fmt::format(R"(<rect class="culprit" x="{}" y="{}" width="32" height="32" rx="4"/>)",
                         mark.column * svg_cell + 4, mark.row * svg_cell + 4);
    }
    if (!shows_move) return svg;
    if (colour_at(move.point).empty()) svg += stone_svg(fmt::format("{} ghost", name_of(move.color)), move.point);
    return svg +
           fmt::format(
               R"(<path class="cross" d="M{0} {1}m-9-9 18 18m0-18-18 18M{0} {1}m-27 0a27 27 0 1 0 54 0 27 27 0 1 0-54 0"/>)",
               svg_centre(move.point.x), svg_centre(move.point.y));
  }

 private:
  std::string_view colour_at(Point point) const {
    const char cell = finding_.position.at(point.y * (static_cast<std::size_t>(game_.size.width) + 1) + point.x);
    if (cell == '.') return "";
    return cell == 'X' ? "black" : "white";
  }

  /// On those of the last moves that still stand.
  std::string numbers(std::optional<Point> crossed) const {
    std::string svg;
    std::vector<Point> taken;
    if (crossed) taken.push_back(*crossed);
    const int last = finding_.move.value_or(0) - (game_.tree[finding_.node].step.is_move() ? 1 : 0);
    int number = last;
    for (NodeId id = game_.tree[finding_.node].parent; id != no_node && number > std::max(0, last - numbered_moves);
         id = game_.tree[id].parent) {
      const go::Move move = game_.tree[id].step.move;
      if (move.action == go::Action::play && colour_at(move.point) == name_of(move.color) &&
          std::ranges::count(taken, move.point) == 0) {
        svg += fmt::format(R"(<text class="number {}{}" x="{}" y="{}">{}</text>)", name_of(move.color),
                           number > 99 ? " long" : "", svg_centre(move.point.x), svg_centre(move.point.y), number);
        taken.push_back(move.point);
      }
      if (move.action != go::Action::none) --number;
    }
    return svg;
  }

  std::string territory() const {
    std::vector<std::string_view> owners(std::size_t{go::largest_side} * go::largest_side);
    const auto owner = [&](Point point) -> std::string_view& {
      return owners[point.y * std::size_t{go::largest_side} + point.x];
    };
    for (const go::Setup& area : game_.territory)
      for_each_point(area, [&](Point point) { owner(point) = stone_class(area.stone); });
    std::string svg;
    for_each_point(whole_board(game_.size), [&](Point point) {
      if (owner(point).empty() || owner(point) == colour_at(point)) return;
      svg += fmt::format(R"(<rect class="{}" x="{}" y="{}" width="16" height="16"/>)", owner(point),
                         svg_centre(point.x) - 8, svg_centre(point.y) - 8);
    });
    return svg;
  }

  const go::Game& game_;
  const Finding& finding_;
};

}  // namespace

std::string_view stone_class(go::Stone stone) {
  if (stone == go::Stone::none) return "";
  return stone == go::Stone::black ? "black" : "white";
}

std::string go_svg(const go::Game& game, const Finding* finding, Language language) {
  return fmt::format(
      R"(<svg class="go" viewBox="-36 -32 {0} {1}" role="img" aria-label="{2}"><rect class="wood" x="-36" y="-32" width="{0}" height="{1}" rx="10"/>)"
      R"({3}<g class="pieces">{4}</g><g class="marks">{5}</g></svg>)",
      game.size.width * svg_cell + 48, game.size.height * svg_cell + 44, word::board.in(language), go_frame(game.size),
      finding == nullptr ? "" : GoFigure{game, *finding}.stones(),
      finding == nullptr ? "" : GoFigure{game, *finding}.marks());
}

}  // namespace kifu
