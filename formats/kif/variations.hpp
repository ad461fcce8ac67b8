#pragma once

#include <optional>
#include <vector>

#include "formats/kif/start.hpp"

namespace kifu::kif {

/// A variation leaves the line that was read last. But some programs list the variations of a line in rising order, and
/// without `+` marks only the moves can tell: one that cannot be played there, and can from an earlier line, leaves
/// that.
class VariationPlacer {
 public:
  VariationPlacer(const Reading& reading, const StartReader& start)
      : game_{reading.record.shogi}, start_reader_{start}, moves_to_try_{reading.text.size() * 16} {}

  /// Where move `number` could branch off the lines that the line of `node` comes from, the nearest first.
  std::vector<NodeId> earlier_parents(NodeId node, int number) const;
  /// The next nodes of the tree are a variation below `parent`, or perhaps below one of the `others`.
  void open(NodeId parent, std::vector<NodeId> others);

  enum class Outcome : std::uint8_t { stays, moved, fits_nowhere };
  /// Settles the place of the variation that is open, if any.
  Outcome close();

 private:
  std::size_t line_of(NodeId node) const;
  bool can_be_played_after(NodeId parent);
  void move_below(NodeId parent);

  shogi::Game& game_;
  const StartReader& start_reader_;
  std::optional<shogi::Position> start_;
  /// Keeps the work in step with the size of the text.
  std::size_t moves_to_try_;
  /// The first node of each variation. The nodes of one are in a row.
  std::vector<NodeId> starts_;
  std::vector<NodeId> others_;
  NodeId elder_sibling_ = no_node;
};

}  // namespace kifu::kif
