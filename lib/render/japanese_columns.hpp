#pragma once

#include <string_view>

#include "base/cell.hpp"

/// The columns of kifu-info in a table for people. What has no Japanese word comes back as it is.
namespace kifu {

std::string_view japanese_heading(std::string_view column);
Cell japanese_value(std::string_view column, const Cell& value);

}  // namespace kifu
