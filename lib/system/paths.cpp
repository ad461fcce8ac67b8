#include "system/paths.hpp"

#include <boost/filesystem/operations.hpp>
#include <system_error>

#include "base/failure.hpp"

namespace kifu {

std::string real_path(const std::string& path) { return boost::filesystem::canonical(path).string(); }

std::string real_folder(const std::string& folder) {
  const boost::filesystem::path absolute = boost::filesystem::absolute(folder);
  boost::system::error_code error;
  const boost::filesystem::path canonical = boost::filesystem::canonical(absolute, error);
  return (error ? absolute.lexically_normal() : canonical).string();
}

std::string folder_of(const std::string& path) { return boost::filesystem::path{path}.parent_path().string(); }

std::string path_from(const std::string& folder, const std::string& path) {
  return boost::filesystem::absolute(path, boost::filesystem::absolute(folder)).string();
}

std::string find_upward(const std::string& name, bool may_be_folder) {
  boost::system::error_code error;
  std::string way;
  for (boost::filesystem::path folder = boost::filesystem::current_path(error); !folder.empty();
       folder = folder.parent_path()) {
    const boost::filesystem::file_status status = boost::filesystem::status(folder / name, error);
    if (is_regular_file(status) || (may_be_folder && is_directory(status))) return way + name;
    if (!folder.has_relative_path()) break;
    way += "../";
  }
  return "";
}

void create_folder(const std::string& folder) {
  if (folder.empty()) return;
  boost::system::error_code error;
  boost::filesystem::create_directories(folder, error);
  if (!boost::filesystem::is_directory(folder))
    throw Failure{{"cannot create {}: {}", "{} を作れません: {}"}, folder, system_reason(error.value())};
}

void remove_if_possible(const std::string& path) {
  boost::system::error_code ignored;
  boost::filesystem::remove(path, ignored);
}

}  // namespace kifu
