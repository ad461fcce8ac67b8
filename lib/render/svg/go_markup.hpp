#pragma once

#include <functional>

#include "record/go_marks.hpp"

namespace kifu {

/// What a diagram shows on a point.
struct ShownStone {
  go::Stone stone = go::Stone::none;
  /// 0 for none.
  int number = 0;
};

struct DrawnMarks {
  std::string svg;
  /// What has no room on the board: long labels, and marks on numbered stones.
  std::vector<std::string> notes;
};

/// Those that lie in the part shown.
DrawnMarks draw_marks(std::span<const go::BoardMark> marks, const go::Setup& shown,
                      const std::function<ShownStone(go::Point)>& at, Language language);

/// Whether a sign or a label stands there.
bool is_marked(std::span<const go::BoardMark> marks, go::Point point);

/// The part of the board that a problem needs for all of its lines of play, with a margin.
go::Setup part_for_problem(const go::Game& game, const go::Markup& markup, NodeId start);

}  // namespace kifu
