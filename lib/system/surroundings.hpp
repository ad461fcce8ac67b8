#pragma once

#include <string>

#include "base/language.hpp"

/// What `terminal.hpp` asks of each system.
namespace kifu {

/// Empty if the variable is not set.
std::string environment(const char* name);
bool takes_escape_codes(int descriptor);
/// For an environment that names no locale.
Language system_language();

}  // namespace kifu
