#include "system/path_base.hpp"

#include <algorithm>
#include <boost/filesystem/path.hpp>
#include <string_view>

#include "base/display.hpp"
#include "system/paths.hpp"

namespace kifu {

PathBase::PathBase(const std::string& folder) : folder_{real_folder(folder)} {}

PathBase PathBase::of_repository() { return PathBase{folder_of(find_upward(".git", true))}; }

std::string PathBase::relative(const std::string& file) {
  if (file == "-") return file;
  const std::size_t name_start = file.rfind('/') + 1;
  if (std::string_view{file}.substr(0, name_start) != last_folder_) {
    last_folder_ = file.substr(0, name_start);
    const std::string way = boost::filesystem::path{real_folder(last_folder_)}.lexically_relative(folder_).string();
    last_prefix_ = way == "." || way.empty() ? "" : way + '/';
  }
  return last_prefix_ + file.substr(name_start);
}

std::string PathBase::relative(const std::string& file, const std::string& path) {
  return escape_invalid_utf8(relative(file)) + path.substr(std::min(escape_invalid_utf8(file).size(), path.size()));
}

}  // namespace kifu
