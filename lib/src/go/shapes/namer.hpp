#pragma once

#include <array>
#include <span>

#include "go/game.hpp"
#include "go/shapes/tags.hpp"
#include "go/shapes/view.hpp"

namespace kifu::go {

struct Naming {
  /// The name first, then the other tags that apply, in order of precedence.
  std::span<const Tag> tags() const { return {list.data(), count}; }
  Tag name() const { return list[0]; }

  std::array<Tag, tag_count> list{};
  std::size_t count = 0;
  TagSet set;
  /// The line from the nearest edge, from 1; 0 for a pass.
  int height = 0;
  /// The stones that the first relation among the tags is measured from.
  OffsetSet anchors;
};

/// Names a move before it is played, and leaves the board as it was. An illegal move gets no tags.
Naming name_move(Board& board, Move move, const RecentMoves& recent, Suicide suicide);

}  // namespace kifu::go
