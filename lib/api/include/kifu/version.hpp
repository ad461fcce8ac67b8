#pragma once

#include <string_view>

namespace kifu {

/// The release of the library, as MAJOR.MINOR.PATCH.
[[gnu::visibility("default")]] std::string_view version();

}  // namespace kifu
