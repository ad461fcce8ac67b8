// Windows has no `fnmatch`, and its own matching also tries short names, so that `*.kif` would find `a.kifu`.
#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "system/file_status.hpp"
#include "system/native_path.hpp"
#include "system/path_spelling.hpp"
#include "system/paths.hpp"
#include "system/windows/win32.hpp"

namespace kifu {
namespace {

char32_t take_character(std::string_view& text) {
  const Character character = first_utf8(text);
  text.remove_prefix(character.length);
  return character.code;
}

char32_t take_literal(std::string_view& pattern) {
  if (pattern.size() > 1 && pattern[0] == '\\') pattern.remove_prefix(1);
  return take_character(pattern);
}

/// Takes a set such as `[!a-c]`, or else one literal character, and says whether it holds this one.
bool take_set_with(std::string_view& pattern, char32_t code) {
  if (pattern[0] != '[') return take_literal(pattern) == code;
  std::string_view set = pattern.substr(1);
  const bool is_negated = set.starts_with('!') || set.starts_with('^');
  if (is_negated) set.remove_prefix(1);
  bool holds = false;
  for (bool is_first = true; !set.empty() && (is_first || set[0] != ']'); is_first = false) {
    const char32_t low = take_literal(set);
    const bool is_range = set.size() > 1 && set[0] == '-' && set[1] != ']';
    if (is_range) set.remove_prefix(1);
    const char32_t high = is_range ? take_literal(set) : low;
    holds = holds || (low <= code && code <= high);
  }
  if (set.empty()) return take_literal(pattern) == code;
  pattern = set.substr(1);
  return holds != is_negated;
}

/// Whether the pattern matches the text, up to its end or a `/`. `take_one` takes all but `*` from both, if they agree.
bool matches_with_stars(std::string_view pattern, std::string_view text, auto take_one) {
  std::string_view after_star;
  std::string_view under_star;
  for (;;) {
    if (pattern.starts_with('*')) {
      pattern.remove_prefix(1);
      after_star = pattern;
      under_star = text;
    } else if (pattern.empty() && (text.empty() || text[0] == '/')) {
      return true;
    } else if (pattern.empty() || text.empty() || !take_one(pattern, text)) {
      if (under_star.empty()) return false;
      take_character(under_star);
      pattern = after_star;
      text = under_star;
    }
  }
}

/// In an argument, `?` is one character and brackets are plain text. As in a Unix shell, no wildcard is a first dot.
bool name_matches(const std::string& wanted, const std::string& name) {
  if (name.starts_with('.') && !wanted.starts_with('.')) return false;
  return matches_with_stars(wanted, comparable_path(name), [](std::string_view& pattern, std::string_view& text) {
    const bool is_any = pattern[0] == '?';
    if (!is_any && pattern[0] != text[0]) return false;
    pattern.remove_prefix(1);
    text.remove_prefix(is_any ? first_utf8(text).length : 1);
    return true;
  });
}

bool has_wildcard(std::string_view text) { return text.find_first_of("*?") != npos; }

/// Each folder has its closing slash, or is empty.
std::vector<std::string> matches_in(const std::vector<std::string>& folders, std::string_view name) {
  const std::string wanted = comparable_path(name);
  std::vector<std::string> paths;
  for (const std::string& folder : folders) {
    if (!has_wildcard(name)) {
      paths.push_back(folder + std::string{name});
      continue;
    }
    std::error_code ignored;
    for (const std::string& found : names_in_folder(folder.empty() ? "." : folder, ignored)) {
      if (name_matches(wanted, found)) paths.push_back(folder + found);
    }
  }
  return paths;
}

/// With its last name in the letter case of the disk, so that baselines and shards know the file.
std::string as_on_disk(const std::string& path) {
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileW(native_path(path).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return path;
  FindClose(search);
  const std::string real = path.substr(0, path.rfind('/') + 1) + text_of_path(std::wstring{found.cFileName});
  return comparable_path(real) == comparable_path(path) ? real : path;
}

}  // namespace

bool glob_matches_start(const char* pattern, const char* path) {
  return matches_with_stars(pattern, path, [](std::string_view& rest, std::string_view& text) {
    const char32_t code = take_character(text);
    if (rest[0] != '?') return take_set_with(rest, code);
    rest.remove_prefix(1);
    return true;
  });
}

std::vector<std::string> paths_of_argument(const std::string& argument) {
  std::string path = portable_path(argument);
  // `"my games\"`, as PowerShell completes a folder, arrives with a quote in the place of the backslash.
  if (path.ends_with('"')) path.back() = '/';
  // `D:a.kif` lies in the working folder of that drive.
  if (starts_at_root(path) && path[0] != '/' && path[2] != '/') path.insert(2, "./");
  if (!has_wildcard(path)) return {as_on_disk(path)};
  std::vector<std::string> paths{""};
  for (std::string_view rest = path; !rest.empty();) {
    const bool is_folder = contains(rest, "/");
    paths = matches_in(paths, take_field(rest, '/'));
    for (std::string& found : paths) found += is_folder ? "/" : "";
  }
  std::erase_if(paths, [](const std::string& found) { return link_status_of(found).error.value() == ENOENT; });
  std::ranges::sort(paths);
  return paths.empty() ? std::vector{path} : paths;
}

}  // namespace kifu
