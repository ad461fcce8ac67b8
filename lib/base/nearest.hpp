#pragma once

#include <span>
#include <string_view>

namespace kifu {

/// How many letters must be added, dropped or changed to turn one into the other.
std::size_t edit_distance(std::string_view from, std::string_view to);

/// The one of the names, which are not none, that a mistyped name is closest to.
std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known_names);

}  // namespace kifu
