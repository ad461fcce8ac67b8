#pragma once

#include "record/any_position.hpp"
#include "record/go_marks.hpp"
#include "render/svg/drawing.hpp"

namespace kifu {

struct FigurePlan {
  /// The legal nodes that follow the board. Their moves get numbers.
  std::span<const NodeId> nodes;
  int first_number = 1;
  /// Where the figure ends. It has the markup of this node, or of the latest before it that shows something.
  NodeId last_node = root_node;
  /// The part of the board to show, unless the record has a view of its own.
  go::Setup part;
  /// A stone that gets a ring, in a figure without numbers.
  std::optional<go::Point> last_move;
  Language language = Language::english;
};

/// A figure as books print it: a position, and the moves that follow with their numbers.
Drawing go_figure(const go::Game& game, const go::Markup& markup, const go::Snapshot& board, const FigurePlan& plan);

}  // namespace kifu
