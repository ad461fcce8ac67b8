#pragma once

#include <string_view>

#include "record/headers/role.hpp"

namespace kifu {

/// Whether a header only says that its value is not known, as `?` does, or `Black` in the place of a name.
bool is_placeholder(Role role, std::string_view text);

}  // namespace kifu
