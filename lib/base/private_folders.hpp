#pragma once

#include <string>
#include <string_view>

/// The names of folders tell of their owner, so they are not published.
namespace kifu {

/// The text with a `*` for each byte of each folder in an absolute path, of Unix or of Windows.
std::string without_folders(std::string_view written);

/// For the path of an archive's member. Of a member that is absolute or leads up, only the last name stays.
std::string without_member_folders(std::string_view path);

}  // namespace kifu
