#include "system/path_base.hpp"

#include <algorithm>
#include <string_view>

#include "base/display.hpp"
#include "system/native_path.hpp"
#include "system/paths.hpp"

namespace kifu {

PathBase::PathBase(const std::string& folder) : folder_{real_folder(folder)} {}

PathBase PathBase::of_repository() { return PathBase{folder_of(find_upward(".git", true))}; }

std::string PathBase::relative(const std::string& file) {
  if (file == "-") return file;
  const std::size_t name_start = file.rfind('/') + 1;
  if (std::string_view{file}.substr(0, name_start) != last_folder_) {
    last_folder_ = file.substr(0, name_start);
    const std::string real = real_folder(last_folder_);
    std::string way = text_of_path(lexical_path(real).lexically_relative(lexical_path(folder_)));
    if (way.empty()) way = real;  // No way leads to another drive.
    last_prefix_ = way == "." ? "" : way;
    if (!last_prefix_.empty() && !last_prefix_.ends_with('/')) last_prefix_ += '/';
  }
  return last_prefix_ + file.substr(name_start);
}

std::string PathBase::relative(const std::string& file, const std::string& path) {
  return escape_invalid_utf8(relative(file)) + path.substr(std::min(escape_invalid_utf8(file).size(), path.size()));
}

}  // namespace kifu
