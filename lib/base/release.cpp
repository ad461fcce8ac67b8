#include "base/release.hpp"

namespace kifu {

std::string_view release_version() { return KIFU_VERSION; }

}  // namespace kifu
