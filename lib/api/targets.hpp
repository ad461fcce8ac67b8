#pragma once

#include "formats/format_table.hpp"
#include "render/svg/diagram_target.hpp"

namespace kifu {

/// All that `--to` takes.
inline Targets offered_targets() {
  static const std::vector<Target> targets = with_diagrams(all_targets());
  return targets;
}

}  // namespace kifu
