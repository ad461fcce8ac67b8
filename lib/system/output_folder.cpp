#include "system/output_folder.hpp"

#include <boost/filesystem/operations.hpp>
#include <utility>

#include "system/file_status.hpp"
#include "system/paths.hpp"

namespace kifu {

OutputFolder::OutputFolder(std::string folder) : folder_{std::move(folder)} {
  create_folder(folder_);
  real_folder_ = real_path(folder_);
  if (!real_folder_.ends_with('/')) real_folder_ += '/';
}

std::string OutputFolder::path_of(const std::string& relative_path) const {
  return (boost::filesystem::path{folder_} / relative_path).string();
}

void OutputFolder::make_folders_for(const std::string& path) const {
  const boost::filesystem::path folder = folder_of(path);
  boost::filesystem::path existing = folder;
  while (!link_status_of(existing.string()).exists() && existing.has_parent_path()) existing = existing.parent_path();
  boost::system::error_code error;
  const boost::filesystem::path real = canonical(existing, error);
  if (!error && !(real / "x").string().starts_with(real_folder_))
    throw BadOutputName{
        {"a link in {} leads out of {}", "{} にあるリンクが {} の外を指しています"}, folder.string(), folder_};
  if (!error) create_directories(folder, error);
  if (!error && is_directory(boost::filesystem::status(path, error)))
    throw BadOutputName{{"{} is a folder", "{} はフォルダです"}, path};
  // A bad name concerns this file alone. Anything else, such as a full disk, shows when the file is opened.
  using namespace boost::system::errc;
  const bool is_broken_link = error == no_such_file_or_directory && real.empty();
  if (error == filename_too_long || error == not_a_directory || error == file_exists ||
      error == too_many_symbolic_link_levels || is_broken_link)
    throw BadOutputName{{"{}: {}", "{}: {}"}, path, system_reason(error.message())};
}

}  // namespace kifu
