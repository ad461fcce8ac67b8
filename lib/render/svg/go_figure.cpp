#include "render/svg/go_figure.hpp"

#include "base/display.hpp"
#include "render/svg/go_drawing.hpp"

namespace kifu {
namespace {

using go::Point;

/// A problem sets up stones of both colours. Its part of the board has room for all of its lines of play.
go::Setup part_shown(const go::Game& game, const go::MarksByNode& marks) {
  const auto is_set_up = [&game](go::Stone stone) {
    return std::ranges::count(game.setups, stone, &go::Setup::stone) > 0;
  };
  if (!is_set_up(go::Stone::black) || !is_set_up(go::Stone::white)) return whole_board(game.size);
  go::Setup used{whole_board(game.size).bottom_right, {}};
  const auto use = [&used](Point point) {
    used.top_left = {std::min(used.top_left.x, point.x), std::min(used.top_left.y, point.y)};
    used.bottom_right = {std::max(used.bottom_right.x, point.x), std::max(used.bottom_right.y, point.y)};
  };
  for (const go::Setup& setup : game.setups) std::ranges::for_each(std::array{setup.top_left, setup.bottom_right}, use);
  for (NodeId id = root_node; id < game.tree.size(); ++id) {
    if (game.tree[id].step.move.action == go::Action::play) use(game.tree[id].step.move.point);
  }
  for (const auto& [node, of_node] : marks) std::ranges::for_each(of_node, use, &go::BoardMark::point);
  // One free line around the stones, or the edge if it is near.
  const auto from = [](int line) { return line <= 3 ? 0 : line - 1; };
  const auto to = [](int line, int side) { return line >= side - 4 ? side - 1 : line + 1; };
  return {*Point::at(from(used.top_left.x), from(used.top_left.y)),
          *Point::at(to(used.bottom_right.x, game.size.width), to(used.bottom_right.y, game.size.height))};
}

class Figure : public go::MainLineVisitor {
 public:
  Figure(const Replay& game, int first, int last, Language language)
      : size_{game.record().go.size}, first_{first}, last_{last}, language_{language}, marks_{go::marks_of(game)} {}

  bool at_node(const go::Ply& ply) {
    const bool is_start = ply.number < first_ || (ply.number == first_ && ply.step.is_move());
    if (is_start) {
      take_stones(ply.board);
    } else {
      ply.board.for_each_change(ply.before, [&](Point point) {
        if (at(point).stone == go::Stone::none) at(point).stone = ply.board.at(point);
      });
    }
    if (ply.number > last_) return false;
    last_node_ = ply.node;
    // A figure keeps the marks of all its moves, and a position only those of its last node that shows something.
    const auto found = marks_.find(ply.node);
    const bool shows_something = ply.step.is_move() || ply.step.setup_count > 0 || found != marks_.end();
    if (shows_something && is_start) shown_marks_.clear();
    if (found != marks_.end()) {
      for (const go::BoardMark& mark : found->second) shown_marks_[key_of(mark.point)] = mark;
    }
    return true;
  }

  void after_move(const go::Ply& ply) {
    const go::Move move = ply.step.move;
    last_move_ = move;
    if (ply.number < first_) return take_stones(ply.board);
    if (move.action == go::Action::pass) {
      notes_.push_back(say_in(language_, {"{} pass", "{} パス"}, ply.number));
    } else if (Place& place = at(move.point); place.stone == go::Stone::none) {
      place = {go::stone_of(move.color), ply.number};
    } else {
      // A captured stone stays in the figure, so a later move on its point goes into the notes.
      notes_.push_back(say_in(language_, {"{} at {}", "{}（{}）"}, ply.number,
                              place.number > 0 ? std::to_string(place.number) : to_label(move.point, size_)));
    }
  }

  Drawing drawn(const Record& record) {
    const go::Setup part = go::view_at(record, last_node_).value_or(part_shown(record.go, marks_));
    Drawing drawing = go_drawing(size_, part);
    for_each_point(part, [&](Point point) {
      const Place place = at(point);
      if (place.stone != go::Stone::none) drawing.pieces += stone_svg(stone_class(place.stone), point);
      if (place.number > 0) {
        drawing.marks += number_svg(place.number, color_of(place.stone), point);
      } else if (const auto mark = shown_marks_.find(key_of(point)); mark != shown_marks_.end()) {
        drawing.marks += mark_svg(mark->second, place.stone);
      } else if (first_ > last_ && last_move_.action == go::Action::play && last_move_.point == point) {
        drawing.marks += last_move_svg(point);
      }
    });
    add_notes(drawing);
    return drawing;
  }

 private:
  struct Place {
    go::Stone stone = go::Stone::none;
    int number = 0;
  };

  static std::size_t key_of(Point point) { return point.y * std::size_t{go::largest_side} + point.x; }
  Place& at(Point point) { return places_[key_of(point)]; }

  void take_stones(const go::Board& board) {
    for_each_point(whole_board(size_), [&](Point point) { at(point).stone = board.at(point); });
  }

  void add_notes(Drawing& drawing) const {
    const auto columns = static_cast<std::size_t>(drawing.width / 13);
    std::string line;
    for (const std::string& note : notes_) {
      if (!line.empty() && display_width(line + note) + 2 > columns) drawing.add_caption(std::exchange(line, ""));
      line.append(line.empty() ? "" : Words{", ", "　"}.in(language_)).append(note);
    }
    if (!line.empty()) drawing.add_caption(line);
  }

  go::Size size_;
  int first_;
  int last_;
  Language language_;
  go::MarksByNode marks_;
  std::vector<Place> places_{std::size_t{go::largest_side} * go::largest_side};
  std::map<std::size_t, go::BoardMark> shown_marks_;
  std::vector<std::string> notes_;
  go::Move last_move_;
  NodeId last_node_ = root_node;
};

}  // namespace

Drawing go_figure(const Replay& game, int first, int last, Language language) {
  Figure figure{game, first, last, language};
  go::Board board;
  for_each_position(game.record().go, board, figure);
  return figure.drawn(game.record());
}

}  // namespace kifu
