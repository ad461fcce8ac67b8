#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace kifu {

/// The limits of a list, in MiB. It is held in memory, and a pipe or a device may have no end.
inline constexpr std::size_t largest_list_mib = 256;
inline constexpr std::size_t largest_alias_table_mib = 32;
inline constexpr std::size_t longest_list_line_mib = 8;

/// The paths in a file, or for `-` on standard input: one a line, or separated by NUL. Names that git has quoted are
/// unquoted.
std::vector<std::string> read_file_list(const std::string& path, bool is_nul_separated);

/// The text of a list that a shell has written, as UTF-8. Throws `Failure` as soon as it is past a limit.
std::string read_list_text(const std::string& path, std::size_t largest_mib = largest_list_mib);

}  // namespace kifu
