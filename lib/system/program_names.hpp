#pragma once

#include <span>
#include <string>
#include <vector>

namespace kifu {

/// The file names of the running program, without folders: the one that it was called by, and then that of each
/// symbolic link on the way to its file. On Windows they are in lower case.
std::vector<std::string> program_names(const char* called_as);
/// The arguments of `main`, which Windows gives in a code page that may not hold them.
std::vector<std::string> program_arguments(std::span<char*> given);

}  // namespace kifu
