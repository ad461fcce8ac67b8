#include "system/free_names.hpp"

#include <fmt/format.h>

#include <boost/filesystem/directory.hpp>

#include "base/utf8.hpp"
#include "system/moving.hpp"
#include "system/name_lock.hpp"
#include "system/output_file.hpp"
#include "system/paths.hpp"

namespace kifu {

std::multiset<std::string>& FreeNames::names_in(const std::string& folder) {
  const auto [known, is_new] = names_.try_emplace(folder);
  boost::system::error_code error;
  using boost::filesystem::directory_iterator;
  for (auto entry = is_new ? directory_iterator{folder, error} : directory_iterator{}; entry != directory_iterator{};
       entry.increment(error))
    known->second.insert(normalised(entry->path().filename().string()));
  return known->second;
}

std::string FreeNames::claim(const std::string& stem, const std::string& extension,
                             const std::function<bool(const std::string&)>& may_take, const std::string& old_path) {
  const auto folded = [](const std::string& path) { return normalised(path.substr(path.rfind('/') + 1)); };
  const std::string folder = real_folder(folder_of(stem));
  const std::multiset<std::string>& there = names_in(folder);
  const std::string prefix = normalised(folder) + '/';
  const std::string old_name = folder_of(old_path) == folder_of(stem) ? folded(old_path) : "";
  int& number = next_numbers_.try_emplace(prefix + folded(stem + extension), 1).first->second;
  for (int tried = number;; ++tried) {
    std::string path = fmt::format("{}{}{}", stem, tried > 1 ? fmt::format("-{}", tried) : "", extension);
    const std::string name = folded(path);
    const bool is_there = there.count(name) > (name == old_name ? 1 : 0);
    if (given_.contains(prefix + name) || (is_there && !(may_take && may_take(path)))) continue;
    given_.insert(prefix + name);
    if (tried == number) ++number;
    return path;
  }
}

void rename_file(const std::string& path, const std::string& new_path) {
  const NameLock lock{path};
  if (const int error = move_to_free_name(path, new_path); error != 0)
    throw NotReplaced{path,
                      say({"it cannot be named {}: {}", "名前を {} にできない: {}"}, new_path, system_reason(error))};
}

}  // namespace kifu
