#pragma once

namespace kifu {

/// Gives one open file just the extended attributes and the access list of another.
bool copy_attributes(int from, int to);

}  // namespace kifu
