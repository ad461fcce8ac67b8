#pragma once

#include <string>
#include <vector>

namespace kifu {

/// The paths in a file, or for `-` on standard input: one a line, or separated by NUL. Names that git has quoted are
/// unquoted.
std::vector<std::string> read_file_list(const std::string& path, bool is_nul_separated);

/// The text of a list that a shell has written, as UTF-8.
std::string read_list_text(const std::string& path);

}  // namespace kifu
