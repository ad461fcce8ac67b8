#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace kifu {

/// Which files a tool writes into a folder. Names count from the top of that folder.
struct SiteLayout {
  std::string tool;
  /// Every file has this near its start.
  std::string_view signature;
  /// The only folder within.
  std::string pages_folder;
  /// Those that every run writes.
  std::vector<std::string> shared_files;
  bool (*is_file_name)(std::string_view name);
};

/// A folder that a tool writes again in each run. A file there is ours if it has a name that we give and opens with our
/// signature; no other is replaced or removed. Every failure is a `std::runtime_error`.
class SiteFolder {
 public:
  /// Fails at once if a shared file would replace somebody else's. It makes no folder until there is a file for it.
  SiteFolder(std::string folder, SiteLayout layout);

  void write(const std::string& name, std::string_view text);
  /// Removes our files from earlier runs that this one has not written.
  void remove_stale() const;

 private:
  bool is_ours(const std::string& path) const;
  void expect_free(const std::string& name) const;

  std::string folder_;
  SiteLayout layout_;
  std::unordered_set<std::string> written_;
};

}  // namespace kifu
