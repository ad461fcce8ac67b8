#include <algorithm>

#include "analysis/rules/rules.hpp"
#include "render/report/finding_boards.hpp"
#include "render/svg/go_drawing.hpp"

namespace kifu {
namespace {

using go::Point;

constexpr int numbered_moves = 8;

class GoFaultMarks {
 public:
  GoFaultMarks(const go::Game& game, const Finding& finding) : game_{game}, finding_{finding} {}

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
  std::string_view colour_at(Point point) const { return stone_class(finding_.position->as_go().at(point)); }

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
        svg += number_svg(number, move.color, move.point);
        taken.push_back(move.point);
      }
      if (move.action != go::Action::none) --number;
    }
    return svg;
  }

  std::string territory() const {
    go::Board owners{game_.size};
    for (const go::Setup& area : game_.territory) apply(area, owners);
    std::string svg;
    for_each_point(whole_board(game_.size), [&](Point point) {
      const go::Stone owner = owners.at(point);
      if (owner != go::Stone::none && stone_class(owner) != colour_at(point)) svg += territory_svg(owner, point);
    });
    return svg;
  }

  const go::Game& game_;
  const Finding& finding_;
};

}  // namespace

Drawing go_finding_board(const go::Game& game, const Finding& finding) {
  Drawing drawing = go_drawing(finding.position->as_go());
  drawing.marks = GoFaultMarks{game, finding}.marks();
  return drawing;
}

}  // namespace kifu
