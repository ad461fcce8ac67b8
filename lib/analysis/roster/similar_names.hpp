#pragma once

#include <span>

#include "analysis/roster/roster.hpp"

namespace kifu {

/// Fills each person's `similar`. Names are looked up by keys and never compared in pairs, so the cost is linear.
///
/// Two names are similar if they differ only in punctuation, in the order of family and given name, or in the way of
/// romanising; or if a rare, long name is a slip for a common one. Another letter, character or number is no slip:
/// that is how the names of different people differ.
void link_similar_names(std::span<Roster::Person> people);

}  // namespace kifu
