#pragma once

#include <string_view>

namespace kifu {

/// `0.1.0`
std::string_view release_version();

}  // namespace kifu
