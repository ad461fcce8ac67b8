#include "batch/options.hpp"

#include <fnmatch.h>
#include <xxhash.h>

namespace kifu {
namespace {

std::string_view without_dot_slash(std::string_view path) {
  while (path.starts_with("./")) path.remove_prefix(2);
  return path;
}

bool matches(std::string_view glob, const std::string& path) {
  glob = without_dot_slash(glob);
  while (glob.starts_with("**/")) glob.remove_prefix(3);
  while (glob.size() > 1 && glob.ends_with('/')) glob.remove_suffix(1);
  std::string whole{glob};
  // `*` crosses folders, and `a/**/b` also means `a/b`.
  for (std::size_t at = whole.find("/**/"); at != npos; at = whole.find("/**/")) whole.replace(at, 4, "/*");
  const std::string folder = whole + "[/!]*";
  for (std::size_t start = 0;; ++start) {
    if (fnmatch(whole.c_str(), path.c_str() + start, 0) == 0 || fnmatch(folder.c_str(), path.c_str() + start, 0) == 0)
      return true;
    start = path.find_first_of("/!", start);
    if (start == npos) return false;
  }
}

}  // namespace

bool matches_any(const std::vector<std::string>& globs, const std::string& path) {
  return !path.empty() && std::ranges::any_of(globs, [&](const std::string& glob) { return matches(glob, path); });
}

bool PathFilter::is_excluded(const std::string& path) const {
  return matches_any(excludes, path) || (is_excluded_too && is_excluded_too(path));
}

bool PathFilter::is_in_shard(std::string_view relative_path) const {
  relative_path = without_dot_slash(relative_path);
  return shard_count == 1 || XXH3_64bits(relative_path.data(), relative_path.size()) % shard_count == shard;
}

bool is_hidden(std::string_view name, bool is_folder) {
  if (!is_folder) return name.starts_with("._");
  return name == "__MACOSX" || (name.starts_with('.') && name != "." && name != "..");
}

}  // namespace kifu
