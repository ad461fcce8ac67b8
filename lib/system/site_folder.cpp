#include "system/site_folder.hpp"

#include <array>
#include <boost/filesystem/operations.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "system/file_source.hpp"
#include "system/native_path.hpp"
#include "system/output_file.hpp"
#include "system/paths.hpp"

namespace kifu {

namespace fs = boost::filesystem;

SiteFolder::SiteFolder(std::string folder, SiteLayout layout)
    : folder_{std::move(folder) + '/'}, layout_{std::move(layout)} {
  for (const std::string& name : layout_.shared_files) expect_free(name);
  if (link_status_of(folder_ + layout_.pages_folder).is_link())
    throw Failure{
        {"{}{} is a link, which could lead out of the folder", "{}{} はリンクで、フォルダの外を指すおそれがあります"},
        folder_,
        layout_.pages_folder};
}

bool SiteFolder::is_ours(const std::string& path) const {
  if (!link_status_of(path).is_regular()) return false;
  std::array<char, 256> head{};
  return contains({head.data(), FileSource{path}.read(head.data(), head.size())}, layout_.signature);
}

void SiteFolder::expect_free(const std::string& name) const {
  if (link_status_of(folder_ + name).exists() && !is_ours(folder_ + name))
    throw Failure{{"{}{} exists, and {} did not write it; choose another folder",
                   "{}{} は {} が書いたファイルではありません。別のフォルダを指定してください"},
                  folder_,
                  name,
                  layout_.tool};
}

void SiteFolder::write(const std::string& name, std::string_view text) {
  const std::string path = folder_ + name;
  boost::system::error_code error;
  fs::create_directories(native_path(folder_of(path)), error);
  if (error)
    throw Failure{{"cannot write {}: {}", "{} に書き込めません: {}"}, path, system_reason(error_number(error))};
  expect_free(name);
  OutputFile file{path, Replacing::own_file()};
  file.write(text);
  file.commit();
  written_.insert(name);
}

void SiteFolder::remove_stale() const {
  std::vector<std::string> names;
  for (const std::string& within : {std::string{}, layout_.pages_folder + '/'}) {
    std::error_code ignored;
    for (const std::string& name : names_in_folder(folder_ + within, ignored)) names.push_back(within + name);
  }
  for (const std::string& name : names) {
    if (layout_.is_file_name(name) && !written_.contains(name) && is_ours(folder_ + name))
      fs::remove(native_path(folder_ + name));
  }
}

}  // namespace kifu
