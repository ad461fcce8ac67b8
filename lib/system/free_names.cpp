#include "system/free_names.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/utf8.hpp"
#include "system/file_source.hpp"
#include "system/file_status.hpp"
#include "system/moving.hpp"
#include "system/name_lock.hpp"
#include "system/output_file.hpp"
#include "system/paths.hpp"

namespace kifu {
namespace {

std::string folded_file_name(const std::string& path) { return normalised(path.substr(path.rfind('/') + 1)); }

std::string numbered_path(const std::string& stem, int number, const std::string& extension) {
  return number > 1 ? fmt::format("{}-{}{}", stem, number, extension) : stem + extension;
}

}  // namespace

FreeNames::Folder& FreeNames::folder_for(const std::string& stem) {
  const auto [known, is_new] = folders_.try_emplace(real_folder(folder_of(stem)));
  auto& [path, folder] = *known;
  if (!is_new) return folder;
  folder.given = &given_[normalised(path)];
  std::error_code ignored;
  for (const std::string& name : names_in_folder(path, ignored)) folder.names.emplace(normalised(name), name);
  return folder;
}

std::string FreeNames::claim(const std::string& stem, const std::string& extension, const std::string& old_path) {
  Folder& folder = folder_for(stem);
  Series& series = folder.series[folded_file_name(stem + extension)];
  std::string own_name = folder_of(old_path) == folder_of(stem) ? folded_file_name(old_path) : "";
  if (folder.names.count(own_name) != 1) own_name.clear();
  if (const auto own = series.passed.find(own_name);
      own != series.passed.end() && folder.given->insert(own_name).second)
    return numbered_path(stem, own->second, extension);
  for (;;) {
    const int number = series.next++;
    std::string path = numbered_path(stem, number, extension);
    const std::string name = folded_file_name(path);
    if (name != own_name && folder.names.contains(name)) {
      series.passed.emplace(name, number);
    } else if (folder.given->insert(name).second) {
      return path;
    }
  }
}

std::optional<std::string> FreeNames::take_passed_file(std::string_view bytes, Series& series, const Folder& folder) {
  if (auto alike = series.unread.extract(bytes.size())) {
    for (std::string& path : alike.mapped()) {
      const std::uint64_t hash = hash_of(read_whole_file(path));
      series.read.emplace(hash, std::move(path));
    }
  }
  const std::uint64_t hash = hash_of(bytes);
  for (auto file = series.read.lower_bound(hash); file != series.read.end() && file->first == hash;) {
    std::string path = std::move(series.read.extract(file++).mapped());
    if (read_whole_file(path) == bytes && folder.given->insert(folded_file_name(path)).second) return path;
  }
  return std::nullopt;
}

FreeNames::Place FreeNames::claim_for(std::string_view bytes, const std::string& stem, const std::string& extension) {
  Folder& folder = folder_for(stem);
  Series& series = folder.series[folded_file_name(stem + extension)];
  for (;;) {
    if (std::optional<std::string> same = take_passed_file(bytes, series, folder)) return {std::move(*same), true};
    std::string path = numbered_path(stem, series.next++, extension);
    const std::string name = folded_file_name(path);
    const auto [first, last] = folder.names.equal_range(name);
    if (first == last && folder.given->insert(name).second) return {std::move(path)};
    for (auto file = first; file != last; ++file) {
      std::string taken = stem.substr(0, stem.rfind('/') + 1) + file->second;
      if (const FileStatus status = link_status_of(taken); status.is_regular())
        series.unread[status.size].push_back(std::move(taken));
    }
  }
}

void rename_file(const std::string& path, const std::string& new_path) {
  const NameLock lock{path};
  if (const int error = move_to_free_name(path, new_path); error != 0)
    throw NotReplaced{path,
                      say({"it cannot be named {}: {}", "名前を {} にできない: {}"}, new_path, system_reason(error))};
}

}  // namespace kifu
