#pragma once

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
/// Fills an empty record with the way to that node and all that follows it. Its texts are views into the first record.
/// Returns the new number of each node, or `no_node`.
std::vector<NodeId> copy_branch(const Record& whole, NodeId branch, Record& copy);

/// Gives a move in the root of a Go record a node of its own, so that another line can part before it.
void clear_root_of_move(Record& record);

}  // namespace kifu
