#pragma once

#include <string_view>

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace kifu {

/// Windows allows none of these in the name of a file.
inline constexpr std::string_view reserved_characters = "<>:\"/\\|?*";

/// Windows keeps these for devices, whatever follows a dot.
inline bool is_device_name(std::string_view name) {
  const std::string start = normalised(trim_end(name.substr(0, name.find('.'))));
  const bool is_port = start.size() == 4 && is_one_of(start.substr(0, 3), {"com", "lpt"}) && is_digit(start[3]);
  return is_port || is_one_of(start, {"con", "prn", "aux", "nul", "conin$", "conout$"});
}

}  // namespace kifu
