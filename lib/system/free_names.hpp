#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

namespace kifu {

/// Gives out paths that no file has, even on a system that ignores letter case and the way accents are written.
class FreeNames {
 public:
  /// `stem.ext`, `stem-2.ext` and so on: the first that is free, or for which `may_take(path)` holds all the same. No
  /// path is given out twice. `old_path` is that of a file which is to be renamed, and so stands in no name's way.
  std::string claim(const std::string& stem, const std::string& extension,
                    const std::function<bool(const std::string&)>& may_take, const std::string& old_path = "");

 private:
  std::multiset<std::string>& names_in(const std::string& folder);

  /// Folded, by folder: those that were there at first.
  std::map<std::string, std::multiset<std::string>> names_;
  std::set<std::string> given_;
  /// By folded path, the first number that has not been given out.
  std::map<std::string, int> next_numbers_;
};

/// Renames a file, and never replaces another. Throws `NotReplaced`.
void rename_file(const std::string& path, const std::string& new_path);

}  // namespace kifu
