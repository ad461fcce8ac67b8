#pragma once

#include <boost/filesystem/path.hpp>
#include <boost/system/error_code.hpp>
#include <string>

/// Between our paths and those of Boost.Filesystem, which are wide on Windows.
namespace kifu {

/// For taking apart and joining.
boost::filesystem::path lexical_path(const std::string& path);
/// For a call to the system, however long it is.
boost::filesystem::path native_path(const std::string& path);
std::string text_of_path(const boost::filesystem::path& path);
/// Absolute, with no link in it, and in the letter case that the disk has.
std::string canonical_path(const std::string& path, boost::system::error_code& error);
/// As `errno` would give it.
int error_number(const boost::system::error_code& error);

}  // namespace kifu
