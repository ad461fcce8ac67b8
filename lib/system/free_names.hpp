#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace kifu {

/// Gives out paths that no file has, even on a system that ignores letter case and the way accents are written.
class FreeNames {
 public:
  struct Place {
    std::string path;
    /// The file exists, and has the bytes already.
    bool is_there = false;
  };

  /// `stem.ext`, `stem-2.ext` and so on: the first that is free. No path is given out twice. `old_path` is that of a
  /// file which is to be renamed, and so stands in no name's way.
  std::string claim(const std::string& stem, const std::string& extension, const std::string& old_path = "");
  /// The same, but a file on the way that has just these bytes, as from an earlier run, is taken.
  Place claim_for(std::string_view bytes, const std::string& stem, const std::string& extension);

 private:
  /// The numbered names of one stem. Each is looked at once, so what later claims may want of it is noted.
  struct Series {
    int next = 1;
    /// By folded name, the numbers that files had taken.
    std::map<std::string, int> passed;
    /// The paths of those files: by size until bytes of that size look for a place, and then by their hash.
    std::map<std::uint64_t, std::vector<std::string>> unread;
    std::multimap<std::uint64_t, std::string> read;
  };

  struct Folder {
    /// By folded name, the files that were there at first.
    std::multimap<std::string, std::string> names;
    /// By its first name, folded.
    std::map<std::string, Series> series;
    /// Folded, and shared by the folders whose paths differ only in case.
    std::set<std::string>* given = nullptr;
  };

  Folder& folder_for(const std::string& stem);
  static std::optional<std::string> take_passed_file(std::string_view bytes, Series& series, const Folder& folder);

  /// By real path.
  std::map<std::string, Folder> folders_;
  /// By folded path.
  std::map<std::string, std::set<std::string>> given_;
};

/// Renames a file, and never replaces another. Throws `NotReplaced`.
void rename_file(const std::string& path, const std::string& new_path);

}  // namespace kifu
