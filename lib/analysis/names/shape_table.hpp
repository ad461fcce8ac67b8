#pragma once

#include <span>
#include <string_view>

#include "analysis/names/tags.hpp"
#include "analysis/names/view.hpp"

namespace kifu::go {

/// One way for a move to earn a tag. The diagram, the effects and the place are looked up in an index, while a `when`
/// is called for each move that fits them, so a row should leave little to it.
struct Shape {
  Tag tag;
  /// Rows from the top with a space between, at most three lines from the move. It matches in any of the eight
  /// symmetries.
  ///   `*` the move     `X` a friend        `O` an enemy       `.` vacant          `?` anything
  ///   `x` no enemy     `o` no friend       `-` no stone       `#` off the board
  ///   `F`, `E` the friend or enemy that a relation is measured from
  std::string_view diagram;
  Effects needed;
  Effects barred;
  bool (*is_placed)(const EdgeDistances& place) = nullptr;
  bool (*holds)(const View& view) = nullptr;
  bool has_orientation = true;

  constexpr Shape(Tag name, std::string_view rows) : tag{name}, diagram{rows} {}

  constexpr Shape with(Effect effect) && {
    needed.add_if(effect, true);
    return *this;
  }
  constexpr Shape without(Effect effect) && {
    barred.add_if(effect, true);
    return *this;
  }
  /// Only at such places on the board.
  constexpr Shape at(bool (*condition)(const EdgeDistances&)) && {
    is_placed = condition;
    return *this;
  }
  /// What none of the above can say.
  constexpr Shape when(bool (*condition)(const View&)) && {
    holds = condition;
    return *this;
  }
  /// Nothing in the row can tell one orientation from another, so one is tried.
  constexpr Shape symmetric() && {
    has_orientation = false;
    return *this;
  }
};

/// In order of precedence: the first that fits gives the move its name.
std::span<const Shape> all_shapes();

}  // namespace kifu::go
