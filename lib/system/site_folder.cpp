#include "system/site_folder.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "base/failure.hpp"
#include "base/hash.hpp"
#include "base/mail_addresses.hpp"
#include "base/strings.hpp"
#include "system/file_source.hpp"
#include "system/output_file.hpp"

namespace kifu {
namespace {

namespace fs = boost::filesystem;

constexpr std::string_view pages_folder = "games";
constexpr std::array<std::string_view, 5> shared_files{"index.html", "index.md", "kifu-report.css", "kifu-index.js",
                                                       "kifu-replay.js"};

bool is_page_name(std::string_view name) {
  if (!name.ends_with(".html") && !name.ends_with(".md")) return false;
  const std::string_view stem = name.substr(0, name.rfind('.'));
  return stem.size() > 17 && stem[stem.size() - 17] == '-' &&
         stem.find_first_not_of("0123456789abcdef", stem.size() - 16) == npos;
}

}  // namespace

SiteFolder::SiteFolder(std::string folder, std::string_view extension, std::string_view signature)
    : folder_{std::move(folder) + '/'}, extension_{extension}, signature_{signature} {
  for (const std::string_view name : shared_files) {
    if (name.ends_with(".md") == (extension_ == ".md")) expect_free(std::string{name});
  }
  boost::system::error_code error;
  if (fs::is_symlink(folder_ + std::string{pages_folder}, error))
    throw Failure{
        {"{}{} is a link, which could lead out of the folder", "{}{} はリンクで、フォルダの外を指すおそれがあります"},
        folder_,
        pages_folder};
}

bool SiteFolder::is_ours(const std::string& path) const {
  boost::system::error_code error;
  if (!fs::is_regular_file(fs::symlink_status(path, error))) return false;
  std::array<char, 256> head{};
  return contains({head.data(), FileSource{path}.read(head.data(), head.size())}, signature_);
}

void SiteFolder::expect_free(const std::string& name) const {
  boost::system::error_code error;
  if (fs::exists(fs::symlink_status(folder_ + name, error)) && !is_ours(folder_ + name))
    throw Failure{{"{}{} exists, and kifu-report did not write it; choose another folder",
                   "{}{} は kifu-report が書いたファイルではありません。別のフォルダを指定してください"},
                  folder_,
                  name};
}

std::string SiteFolder::new_page_name(const std::string& path, std::uint64_t index) {
  std::string slug;
  for (const char c : without_mail_addresses(path.substr(path.find_last_of("/!\\") + 1))) {
    const bool is_plain = is_letter(c) || is_digit(c);
    if (slug.size() < 40 && (is_plain || !(slug.empty() || slug.ends_with('-')))) slug += is_plain ? to_lower(c) : '-';
  }
  // One path can come twice in a run, and an archive can hold two members of one name.
  const std::string facts = fmt::format("{}|{}|", path, index);
  const int earlier_pages = pages_[hash_of(facts)]++;
  return fmt::format("{}/{}-{:016x}{}", pages_folder, slug.empty() ? "game" : slug,
                     hash_of(facts + std::to_string(earlier_pages)), extension_);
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
  std::vector<std::string> names{shared_files.begin(), shared_files.end()};
  boost::system::error_code error;
  for (fs::directory_iterator entry{folder_ + std::string{pages_folder}, error};
       !error && entry != fs::directory_iterator{}; entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (is_page_name(name)) names.push_back(fmt::format("{}/{}", pages_folder, name));
  }
  for (const std::string& name : names) {
    if (!written_.contains(name) && is_ours(folder_ + name)) fs::remove(folder_ + name);
  }
}

}  // namespace kifu
