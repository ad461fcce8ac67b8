#pragma once

#include <string>

#include "command_line.hpp"

/// What a tool makes of its own options, for `--describe`.
namespace kifu::tools {

std::string man_page(const Command& command);
std::string bash_completion(const Command& command);
std::string zsh_completion(const Command& command);

}  // namespace kifu::tools
