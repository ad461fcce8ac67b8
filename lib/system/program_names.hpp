#pragma once

#include <string>
#include <vector>

namespace kifu {

/// The file names of the running program, without folders: the one that it was called by, and then that of each
/// symbolic link on the way to its file.
std::vector<std::string> program_names(const char* called_as);

}  // namespace kifu
