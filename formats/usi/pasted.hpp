#pragma once

#include <string>
#include <string_view>

namespace kifu::usi {

/// A line from a web address or an engine's log as plain USI, padded to the same length. Empty for any other line.
std::string unwrapped(std::string_view line);

}  // namespace kifu::usi
