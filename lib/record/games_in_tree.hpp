#pragma once

#include <vector>

#include "record/format.hpp"
#include "record/reshaping.hpp"

/// SGF lets several games share one tree, each with its players and result in a node of its own branch.
namespace kifu {

/// The nodes that hold those headers, in order. None for a record of one game.
std::vector<NodeId> games_in_tree(const Record& record);

/// Whether every line of play belongs to one of those games.
bool cover_the_tree(const std::vector<NodeId>& games, const Record& record);

/// As `BranchCopier::copy`, and the copy means what its own headers say. `text` is that of the whole record.
void copy_game_in_tree(BranchCopier& whole, NodeId branch, const Format& format, std::string_view text, Record& copy);

}  // namespace kifu
