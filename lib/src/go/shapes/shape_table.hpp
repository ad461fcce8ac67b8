#pragma once

#include <span>
#include <string_view>

#include "go/shapes/tags.hpp"
#include "go/shapes/view.hpp"

namespace kifu::go {

enum class Orientation : std::uint8_t {
  any,
  /// Neither the diagram nor the condition can tell one from another, so one is tried.
  irrelevant,
  /// Tried only on the third to sixth line, turned so that the nearest edge is on the left.
  edge_on_left,
};

/// One way for a move to earn a tag.
struct Shape {
  Tag tag;
  /// Rows from the top with a space between, at most three lines from the move. It matches in any of the eight
  /// symmetries.
  ///   `*` the move     `X` a friend        `O` an enemy       `.` vacant          `?` anything
  ///   `x` no enemy     `o` no friend       `-` no stone       `+` a friend or the edge
  ///   `F`, `E` the friend or enemy that a relation is measured from
  std::string_view diagram;
  /// What a diagram cannot say; null if it says all.
  bool (*holds)(const View& view) = nullptr;
  /// It describes the move, but is never its name.
  bool is_secondary = false;
  Orientation orientation = Orientation::any;
};

/// In order of precedence: the first that fits gives the move its name.
std::span<const Shape> all_shapes();

}  // namespace kifu::go
