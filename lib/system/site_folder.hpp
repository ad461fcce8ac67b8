#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace kifu {

/// The folder of a report. A file there is ours if it has a name that we give and opens with our signature; no other
/// is replaced or removed. Every failure is a `std::runtime_error`.
class SiteFolder {
 public:
  /// Fails at once if the index or what the pages share would replace somebody else's file. It makes no folder until
  /// there is a file for it.
  SiteFolder(std::string folder, std::string_view extension, std::string_view signature);

  /// `games/NAME-HASH.html`: the same in every run, different for every game, and harmless whatever the path.
  std::string new_page_name(const std::string& path, std::uint64_t index);
  void write(const std::string& name, std::string_view text);
  /// Removes our files from earlier runs that this one has not written.
  void remove_stale() const;

 private:
  bool is_ours(const std::string& path) const;
  void expect_free(const std::string& name) const;

  std::string folder_;
  std::string extension_;
  std::string signature_;
  std::unordered_set<std::string> written_;
  /// How many pages each path and index has had.
  std::unordered_map<std::uint64_t, int> pages_;
};

}  // namespace kifu
