#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace kifu::testing {

/// The absolute path of something in the project.
std::string project_path(std::string_view relative);
/// The files of a folder of the project, sorted.
std::vector<std::string> project_files(std::string_view folder);
/// From UTF-8, which MinGW's library does not assume.
inline std::filesystem::path as_path(std::string_view path) { return std::u8string{path.begin(), path.end()}; }

std::string read_file(const std::string& path);
/// A file's name as GoogleTest accepts it.
std::string test_name_for(const std::string& path);

/// UTF-8 text in the encoding that iconv knows by that name.
std::string encoded(std::string_view text, const char* encoding);
std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string repeated(std::string_view text, std::size_t count);

}  // namespace kifu::testing
