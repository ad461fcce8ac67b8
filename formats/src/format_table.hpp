#pragma once

#include "record/format.hpp"

namespace kifu {

/// Every format that can be read.
Formats all_formats();

}  // namespace kifu
