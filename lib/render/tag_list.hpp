#pragma once

#include <string>

#include "render/rows.hpp"

/// The table of tags, for people.
namespace kifu {

std::string list_tags(RowFormat format);
/// The whole of docs/shapes.md.
std::string tags_as_markdown();

}  // namespace kifu
