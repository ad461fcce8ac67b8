#include "system/globs.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "system/containers.hpp"
#include "system/file_status.hpp"
#include "system/path_spelling.hpp"

namespace kifu {
namespace {

std::string_view longest_plain_text(std::string_view pattern) {
  std::string_view longest;
  while (!pattern.empty()) {
    const std::size_t end = std::min(pattern.find_first_of("*?[\\"), pattern.size());
    if (end > longest.size()) longest = pattern.substr(0, end);
    const bool opens_set = end < pattern.size() && pattern[end] == '[';
    pattern.remove_prefix(std::min(pattern.size() - 1, opens_set ? std::max(end, pattern.rfind(']')) : end) + 1);
  }
  return longest;
}

bool matches_run_of_names(const std::string& pattern, const std::string& path) {
  for (std::size_t start = 0; !glob_matches_start(pattern.c_str(), path.c_str() + start); ++start) {
    start = path.find('/', start);
    if (start == npos) return false;
  }
  return true;
}

}  // namespace

void Globs::add(std::string_view glob, std::size_t number) {
  while (glob.starts_with("./") || glob.starts_with("**/")) glob.remove_prefix(glob.find('/') + 1);
  while (glob.size() > 1 && glob.ends_with('/')) glob.remove_suffix(1);
  // `*` crosses folders, and `a/**/b` also means `a/b`. Each `**` doubles the patterns, so only the first few do.
  std::vector<std::string> patterns{""};
  for (std::size_t at = glob.find("/**/"); at != npos && patterns.size() < 64; at = glob.find("/**/")) {
    for (const std::string& start : std::exchange(patterns, {})) {
      patterns.push_back(start + std::string{glob.substr(0, at)});
      patterns.push_back(patterns.back() + "/*");
    }
    glob.remove_prefix(at + 3);
  }
  for (const std::string& start : patterns) add_pattern(comparable_path(start + std::string{glob}), number);
}

void Globs::add_pattern(const std::string& pattern, std::size_t number) {
  const std::string_view plain = longest_plain_text(pattern);
  by_plain_text_.emplace(plain, Glob{pattern, number});
  if (!plain.empty()) lengths_[plain[0]].insert(plain.size());
}

void Globs::collect(const std::string& path, std::set<std::size_t>& numbers) const {
  const auto try_those_with = [&](std::string_view plain) {
    for (auto [entry, end] = by_plain_text_.equal_range(plain); entry != end; ++entry) {
      if (matches_run_of_names(entry->second.pattern, path)) numbers.insert(entry->second.number);
    }
  };
  try_those_with("");
  for (std::size_t at = 0; at < path.size(); ++at) {
    const auto lengths = lengths_.find(path[at]);
    if (lengths == lengths_.end()) continue;
    for (const std::size_t length : lengths->second) {
      if (at + length <= path.size()) try_those_with(std::string_view{path}.substr(at, length));
    }
  }
}

std::set<std::size_t> Globs::matching(const std::string& given) const {
  const std::string path = comparable_path(given);
  std::set<std::size_t> numbers;
  if (path.empty()) return numbers;
  collect(path, numbers);
  // An archive is a folder too. Any other `!` is part of a name.
  std::string as_folders = path;
  for (std::size_t at = path.find('!'); at != npos; at = path.find('!', at + 1)) {
    if (const std::string before = path.substr(0, at); !has_archive_name(before) && !status_of(before).is_regular())
      continue;
    as_folders[at] = '/';
    collect(path.substr(at + 1), numbers);
  }
  if (as_folders != path) collect(as_folders, numbers);
  return numbers;
}

}  // namespace kifu
