#include "render/svg/go_figure.hpp"

#include "base/display.hpp"
#include "render/svg/go_drawing.hpp"
#include "render/svg/go_markup.hpp"

namespace kifu {
namespace {

using go::Point;

class Figure {
 public:
  Figure(const go::Snapshot& board, const go::Setup& part, Language language)
      : size_{board.size()}, part_{part}, language_{language} {
    for_each_point(whole_board(size_), [&](Point point) { at(point).stone = board.at(point); });
  }

  ShownStone& at(Point point) { return places_[point.y * std::size_t{go::largest_side} + point.x]; }

  void add_setup(const go::Setup& setup) {
    for_each_point(setup, [&](Point point) {
      if (at(point).number == 0) at(point).stone = setup.stone;
    });
  }

  void add_move(go::Move move, int number) {
    if (move.action == go::Action::pass) {
      notes_.push_back(say_in(language_, {"{} pass", "{} パス"}, number));
    } else if (ShownStone& place = at(move.point); place.stone == go::Stone::none && part_.covers(move.point)) {
      place = {go::stone_of(move.color), number};
    } else {
      // A captured stone stays in the figure, so a later move on its point goes into the notes. So does one out of
      // view.
      notes_.push_back(say_in(language_, {"{} at {}", "{}（{}）"}, number,
                              place.number > 0 ? std::to_string(place.number) : to_label(move.point, size_)));
    }
  }

  void add_marks(Drawing& drawing, std::span<const go::BoardMark> marks) {
    DrawnMarks drawn = draw_marks(marks, part_, [this](Point point) { return at(point); }, language_);
    drawing.marks += drawn.svg;
    std::ranges::move(drawn.notes, std::back_inserter(notes_));
  }

  void add_notes(Drawing& drawing) const {
    const auto columns = static_cast<std::size_t>(drawing.width / 13);
    std::string line;
    for (std::string_view note : notes_) {
      if (!line.empty() && display_width(line) + display_width(note) + 2 > columns)
        drawing.add_caption(std::exchange(line, ""));
      line.append(line.empty() ? "" : Words{", ", "　"}.in(language_));
      for (; !note.empty(); note.remove_prefix(first_characters(note, 1).size())) {
        if (display_width(line) >= columns) drawing.add_caption(std::exchange(line, ""));
        line += first_characters(note, 1);
      }
    }
    if (!line.empty()) drawing.add_caption(line);
  }

 private:
  go::Size size_;
  go::Setup part_;
  Language language_;
  std::vector<ShownStone> places_{std::size_t{go::largest_side} * go::largest_side};
  std::vector<std::string> notes_;
};

NodeId latest_shown(const go::Game& game, const go::Markup& markup, NodeId node) {
  while (node != root_node && !game.tree[node].step.is_move() && game.tree[node].step.setup_count == 0 &&
         markup.marks_at(node).empty())
    node = game.tree[node].parent;
  return node;
}

}  // namespace

Drawing go_figure(const go::Game& game, const go::Markup& markup, const go::Snapshot& board, const FigurePlan& plan) {
  const go::Setup part = markup.view_at(plan.last_node).value_or(plan.part);
  Figure figure{board, part, plan.language};
  int number = plan.first_number;
  for (const NodeId node : plan.nodes) {
    const go::Step& step = game.tree[node].step;
    for (const go::Setup& setup : game.setups_of(step)) figure.add_setup(setup);
    if (step.is_move()) figure.add_move(step.move, number++);
  }
  Drawing drawing = go_drawing(game.size, part);
  for_each_point(part, [&](Point point) {
    const auto [stone, its_number] = figure.at(point);
    if (stone != go::Stone::none) drawing.pieces += stone_svg(stone_class(stone), point);
    if (its_number > 0) drawing.marks += number_svg(its_number, color_of(stone), point);
  });
  const std::span<const go::BoardMark> marks = markup.marks_at(latest_shown(game, markup, plan.last_node));
  if (plan.last_move && part.covers(*plan.last_move) && !is_marked(marks, *plan.last_move))
    drawing.marks += last_move_svg(*plan.last_move);
  figure.add_marks(drawing, markup.dimmed_at(plan.last_node));
  figure.add_marks(drawing, marks);
  figure.add_notes(drawing);
  return drawing;
}

}  // namespace kifu
