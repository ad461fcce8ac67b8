#pragma once

#include <span>
#include <string>

#include "check/checked_game.hpp"

namespace kifu {

/// Replaces the file, or the one that a link leads to, by a copy with the edits. Throws `std::runtime_error`, with the
/// file as it was, if that cannot be done or the file no longer holds the old bytes.
void edit_file(const std::string& path, std::span<const FileEdit> edits);

}  // namespace kifu
