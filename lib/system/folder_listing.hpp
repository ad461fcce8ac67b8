#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "system/file_status.hpp"
#include "system/workers.hpp"

namespace kifu {

/// The entries of one folder, in the order of their names. It asks the system about the next ones on many threads.
class FolderListing {
 public:
  struct Entry {
    std::string path;
    /// For a link, that of the file that it leads to.
    FileStatus status;
    bool is_link = false;
    /// Set if this is a folder that has been listed ahead.
    std::unique_ptr<FolderListing> listing;
  };

  FolderListing(const std::string& path, const Workers& workers);

  /// Null after the last. The entry lasts until the next call.
  Entry* next(const Workers& workers);
  /// Lists the latest entry, and some of the next ones that the walk is going to enter.
  void list_ahead(const Workers& workers, const std::function<bool(const Entry&)>& is_entered);

  /// Where an entry's name starts in its path.
  std::size_t name_start() const { return prefix_.size(); }
  /// Why the folder could not be read to its end, if it could not.
  const std::string& failure() const { return failure_; }

 private:
  void examine_more(const Workers& workers);

  std::string prefix_;
  std::vector<std::string> names_;
  std::size_t names_examined_ = 0;
  std::vector<Entry> entries_;
  std::size_t entries_given_ = 0;
  std::string failure_;
};

}  // namespace kifu
