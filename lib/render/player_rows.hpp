#pragma once

#include <span>
#include <string>

#include "analysis/roster/roster.hpp"
#include "render/rows.hpp"

namespace kifu {

/// The rows of `--players`.
std::string player_rows(std::span<const Roster::Person> people, RowFormat format, Language language);

/// A table for `kifu-edit --aliases`, which gives each name the commonest of those that are similar to it.
std::string guessed_aliases(std::span<const Roster::Person> people);

}  // namespace kifu
