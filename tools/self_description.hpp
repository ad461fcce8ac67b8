#pragma once

#include <string>

#include "command_line.hpp"

/// What the program makes of its tools and their options, for help and `--describe`.
namespace kifu::tools {

/// Every tool with its summary, under headings.
std::string tools_by_purpose(Language language);

std::string man_page(const Command& command);
std::string bash_completion(const Command& command);
std::string zsh_completion(const Command& command);
std::string powershell_completion(const Command& command);

}  // namespace kifu::tools
