#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/book/book_tree.hpp"
#include "base/language.hpp"

/// What an outline and the comments of a tree say.
namespace kifu {

/// The move, or `B tenuki`.
std::string label_of(const BookTree::Node& node, Language language);

/// A line for the counts of each row, and one for where the position is shown if that is elsewhere.
std::vector<std::string> notes_on(std::span<const BookTree::Node> nodes, NodeId node, const BookStart& start,
                                  Language language);

}  // namespace kifu
