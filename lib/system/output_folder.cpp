#include "system/output_folder.hpp"

#include <boost/filesystem/operations.hpp>
#include <utility>

#include "system/file_status.hpp"
#include "system/native_path.hpp"
#include "system/paths.hpp"

namespace kifu {

OutputFolder::OutputFolder(std::string folder) : folder_{std::move(folder)} {
  create_folder(folder_);
  real_folder_ = real_path(folder_);
  if (!real_folder_.ends_with('/')) real_folder_ += '/';
}

std::string OutputFolder::path_of(const std::string& relative_path) const {
  return text_of_path(lexical_path(folder_) / lexical_path(relative_path));
}

void OutputFolder::make_folders_for(const std::string& path) const {
  const std::string folder = folder_of(path);
  std::string existing = folder;
  while (!link_status_of(existing).exists() && !folder_of(existing).empty()) existing = folder_of(existing);
  boost::system::error_code error;
  const std::string real = canonical_path(existing, error);
  if (!error && !(real + '/').starts_with(real_folder_))
    throw BadOutputName{{"a link in {} leads out of {}", "{} にあるリンクが {} の外を指しています"}, folder, folder_};
  if (!error) create_directories(native_path(folder), error);
  if (!error && is_directory(boost::filesystem::status(native_path(path), error)))
    throw BadOutputName{{"{} is a folder", "{} はフォルダです"}, path};
  // A bad name concerns this file alone. Anything else, such as a full disk, shows when the file is opened.
  const int number = error_number(error);
  const bool is_broken_link = number == ENOENT && real.empty();
  if (number == ENAMETOOLONG || number == ENOTDIR || number == EEXIST || number == ELOOP || is_broken_link)
    throw BadOutputName{{"{}: {}", "{}: {}"}, path, system_reason(number)};
}

}  // namespace kifu
