#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Inside the program a path is UTF-8 with `/` between its names. Only on Windows do these change anything.
namespace kifu {

/// A path from the user or the system, in our spelling.
std::string portable_path(std::string path);
/// The paths that an argument stands for, in sorted order, where the shell leaves `*` and `?` to the program. An
/// argument that matches nothing stays, and so is reported as missing.
std::vector<std::string> paths_of_argument(const std::string& argument);
/// A name for a new file or folder, with `_` for what the system forbids.
std::string allowed_name(std::string_view name);
/// The same for all spellings that the system takes for one path.
std::string comparable_path(std::string_view path);
bool starts_at_root(std::string_view path);
/// As `fnmatch` with `FNM_LEADING_DIR`.
bool glob_matches_start(const char* pattern, const char* path);
/// The length of a program's path that starts the command, if the system lets it have spaces without quotes; or 0.
std::size_t unquoted_program_length(std::string_view command);

}  // namespace kifu
