#include "kifu/version.hpp"

namespace kifu {

std::string_view version() { return KIFU_VERSION; }

}  // namespace kifu
