#pragma once

#include "analysis/names/view.hpp"

namespace kifu::go {

/// Whether the move is on the one point of a small closed space that decides between one eye and two.
bool is_vital_point(const Scene& scene);

}  // namespace kifu::go
