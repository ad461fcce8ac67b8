#include "system/path_spelling.hpp"

#include <fnmatch.h>

#include <cstring>
#include <optional>

#include "system/member_names.hpp"

namespace kifu {

std::string portable_path(std::string path) { return path; }
std::vector<std::string> paths_of_argument(const std::string& argument) { return {argument}; }
std::string allowed_name(std::string_view name) { return std::string{name}; }
std::string comparable_path(std::string_view path) { return std::string{path}; }
bool starts_at_root(std::string_view path) { return path.starts_with('/'); }
std::size_t unquoted_program_length(std::string_view /*command*/) { return 0; }

bool glob_matches_start(const char* pattern, const char* path) {
  // Only with this locale does `?` or a set stand for a whole character.
  std::optional<MemberNameLocale> in_utf8;
  if (std::strpbrk(pattern, "?[") != nullptr) in_utf8.emplace();
  return fnmatch(pattern, path, FNM_LEADING_DIR) == 0;
}

}  // namespace kifu
