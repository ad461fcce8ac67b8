#pragma once

#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

namespace kifu {

/// With no link in it. Throws `std::runtime_error` if there is no such file.
std::string real_path(const std::string& path);
/// The same for a folder or a file, but one that does not exist is only made absolute. Empty stands for the working
/// folder.
std::string real_folder(const std::string& folder);
/// Empty for a file in the working folder.
std::string folder_of(const std::string& path);
/// As an absolute path.
std::string path_from(const std::string& folder, const std::string& path);
/// In no order. After a failure, those that were found before it.
std::vector<std::string> names_in_folder(const std::string& folder, std::error_code& failure);
/// The relative path of the nearest file of that name, from the working folder upward; empty if there is none.
std::string find_upward(const std::string& name, bool may_be_folder);
/// With those above it. Throws `std::system_error`.
void create_folder(const std::string& folder);
/// A file or an empty folder.
void remove_if_possible(const std::string& path);

}  // namespace kifu
