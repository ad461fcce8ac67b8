#pragma once

#include <span>
#include <string>
#include <string_view>

namespace kifu {

/// A name without what writers vary: case, width, spaces, and the old forms of common characters (髙 for 高).
std::string folded_name(std::string_view name);

/// Whether one of the folded parts is in the name.
bool has_part(std::string_view name, std::span<const std::string> folded_parts);

}  // namespace kifu
