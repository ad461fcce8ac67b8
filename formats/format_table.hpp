#pragma once

#include "record/format.hpp"
#include "record/writing.hpp"

namespace kifu {

/// Every format that can be read.
Formats all_formats();
/// Every format that can be written.
Targets all_targets();

}  // namespace kifu
