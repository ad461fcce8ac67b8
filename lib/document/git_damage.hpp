#pragma once

#include <optional>
#include <string_view>

#include "record/findings.hpp"

namespace kifu {

/// What git has left in the place of a record, or inside one: the marks of a conflict, or a pointer of Git LFS.
std::optional<Finding> find_git_damage(std::string_view text);

/// Whether the finding is one of those. Their messages quote nothing of the file.
bool is_git_damage(const Finding& finding);

}  // namespace kifu
