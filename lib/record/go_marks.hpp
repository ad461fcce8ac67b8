#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "record/replay.hpp"

namespace kifu::go {

/// Something that a teacher has drawn on the board.
struct BoardMark {
  enum class Kind : std::uint8_t {
    triangle,
    square,
    circle,
    cross,
    label,
    selected,
    black_territory,
    white_territory,
    dimmed,
    arrow,
    line,
  };

  Kind kind = Kind::label;
  /// The ends of an arrow or a line. For the rest, the corners of a rectangle, which is most often one point.
  Point first;
  Point last;
  /// Only for a label.
  std::string text;

  bool joins_two_points() const { return kind == Kind::arrow || kind == Kind::line; }
};

/// SGF's markup, as far as it lies on the board. Marks belong to one node. Dimming and the view last until a later node
/// changes them.
class Markup {
 public:
  explicit Markup(const Replay& game);

  std::span<const BoardMark> marks_at(NodeId node) const;
  std::span<const BoardMark> dimmed_at(NodeId node) const;
  /// The rectangle around what `VW` shows; nothing if it is not set, or has been cleared.
  std::optional<Setup> view_at(NodeId node) const;

  bool changes_dimming(NodeId node) const { return dimmed_.contains(node); }
  bool changes_view(NodeId node) const { return views_.contains(node); }
  bool draws_at(NodeId node) const { return marks_.contains(node) || changes_dimming(node) || changes_view(node); }

 private:
  using ByNode = std::map<NodeId, std::vector<BoardMark>>;

  ByNode marks_;
  ByNode dimmed_;
  ByNode views_;
  /// For each node, the one whose dimming or view holds there. Empty if the record has none.
  std::vector<NodeId> dimming_nodes_;
  std::vector<NodeId> view_nodes_;
};

/// The smallest rectangle that holds this one and the point.
Setup widened(const Setup& area, Point point);

}  // namespace kifu::go
