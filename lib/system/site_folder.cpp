#include "system/site_folder.hpp"

#include <array>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "system/file_source.hpp"
#include "system/output_file.hpp"

namespace kifu {

namespace fs = boost::filesystem;

SiteFolder::SiteFolder(std::string folder, SiteLayout layout)
    : folder_{std::move(folder) + '/'}, layout_{std::move(layout)} {
  for (const std::string& name : layout_.shared_files) expect_free(name);
  boost::system::error_code error;
  if (fs::is_symlink(folder_ + layout_.pages_folder, error))
    throw Failure{
        {"{}{} is a link, which could lead out of the folder", "{}{} はリンクで、フォルダの外を指すおそれがあります"},
        folder_,
        layout_.pages_folder};
}

bool SiteFolder::is_ours(const std::string& path) const {
  boost::system::error_code error;
  if (!fs::is_regular_file(fs::symlink_status(path, error))) return false;
  std::array<char, 256> head{};
  return contains({head.data(), FileSource{path}.read(head.data(), head.size())}, layout_.signature);
}

void SiteFolder::expect_free(const std::string& name) const {
  boost::system::error_code error;
  if (fs::exists(fs::symlink_status(folder_ + name, error)) && !is_ours(folder_ + name))
    throw Failure{{"{}{} exists, and {} did not write it; choose another folder",
                   "{}{} は {} が書いたファイルではありません。別のフォルダを指定してください"},
                  folder_,
                  name,
                  layout_.tool};
}

void SiteFolder::write(const std::string& name, std::string_view text) {
  const fs::path path = folder_ + name;
  boost::system::error_code error;
  fs::create_directories(path.parent_path(), error);
  if (error)
    throw Failure{{"cannot write {}: {}", "{} に書き込めません: {}"}, path.string(), system_reason(error.message())};
  expect_free(name);
  OutputFile file{path.string(), Replacing::own_file()};
  file.write(text);
  file.commit();
  written_.insert(name);
}

void SiteFolder::remove_stale() const {
  std::vector<std::string> names;
  for (const std::string& within : {std::string{}, layout_.pages_folder + '/'}) {
    boost::system::error_code error;
    for (fs::directory_iterator entry{folder_ + within, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error))
      names.push_back(within + entry->path().filename().string());
  }
  for (const std::string& name : names) {
    if (layout_.is_file_name(name) && !written_.contains(name) && is_ours(folder_ + name)) fs::remove(folder_ + name);
  }
}

}  // namespace kifu
