#pragma once

#include <cstdint>
#include <vector>

#include "board/go/symmetry.hpp"
#include "record/record.hpp"

/// Changes to the whole of a record. It must be replayed again afterwards.
namespace kifu {

/// Turns the moves, stones and marks of a Go record.
void turn(Record& record, go::Symmetry symmetry);

/// The symmetry under which a Go game opens at the top right. All turned copies of a game come to lie the same way.
go::Symmetry usual_orientation(const go::Game& game);

/// The first nodes of the lines that part before any move; none if the record starts with one line.
std::vector<NodeId> branches_at_root(const Record& record);

/// Copies parts of one record. Each copy costs only as much as it holds, however many branches the record has.
class BranchCopier {
 public:
  explicit BranchCopier(const Record& whole);

  /// Fills an empty record with the way to that node and all that follows it. Its texts are views into the whole one.
  void copy(NodeId branch, Record& copy);
  /// For each node of the whole record, its number in the last copy, or `no_node`.
  const std::vector<NodeId>& numbers() const { return numbers_; }

 private:
  void choose_nodes(NodeId branch);
  /// Those of the chosen nodes, as rising indexes.
  std::vector<std::uint32_t> chosen_properties() const;

  const Record* whole_;
  /// The indexes of all properties, ordered by node.
  std::vector<std::uint32_t> properties_;
  /// The nodes of the last copy, in its order.
  std::vector<NodeId> chosen_;
  std::vector<NodeId> numbers_;
};

/// For a single copy. Returns the new number of each node, or `no_node`.
std::vector<NodeId> copy_branch(const Record& whole, NodeId branch, Record& copy);

/// Puts `counts[node]` empty nodes between each node of a Go record and its children. Returns the new number of each
/// node, which those below it follow.
std::vector<NodeId> insert_empty_nodes(Record& record, const std::vector<NodeId>& counts);

/// Makes the way to that node the start of the main line.
void put_line_first(Record& record, NodeId node);

/// Gives a node of its own to each Go move that is in the root or beside setup, so that a line can part before it.
void separate_moves(Record& record);

/// Moves the stones of a Go record's start into its root, unless the nodes before the last of them show something.
void gather_start(Record& record);

}  // namespace kifu
