#include "system/native_path.hpp"

#include <boost/filesystem/operations.hpp>

namespace kifu {

boost::filesystem::path lexical_path(const std::string& path) { return path; }
boost::filesystem::path native_path(const std::string& path) { return path; }
std::string text_of_path(const boost::filesystem::path& path) { return path.native(); }

std::string canonical_path(const std::string& path, boost::system::error_code& error) {
  return boost::filesystem::canonical(path, error).native();
}

int error_number(const boost::system::error_code& error) { return error.value(); }

}  // namespace kifu
