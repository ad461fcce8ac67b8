#pragma once

#include <vector>

#include "record/writing.hpp"

namespace kifu {

/// Those targets, and `svg`, which is no format of records and is drawn with the code of the reports.
std::vector<Target> with_diagrams(Targets targets);

}  // namespace kifu
