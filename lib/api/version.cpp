#include "kifu/version.hpp"

#include <string_view>

#include "base/release.hpp"

namespace kifu {

std::string_view version() { return release_version(); }

}  // namespace kifu
