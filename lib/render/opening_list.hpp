#pragma once

#include <string>

namespace kifu {

/// docs/openings.md
std::string openings_as_markdown();

}  // namespace kifu
