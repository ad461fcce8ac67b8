#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "system/folder_listing.hpp"
#include "system/input_selection.hpp"
#include "system/passed_over.hpp"
#include "system/zip_slices.hpp"

namespace kifu {

/// A file to read, or a path that could not be looked at.
struct Input {
  /// As the user gave it, joined with the walk.
  std::string path;
  /// Where in `path` the part below the folder that the user named starts.
  std::size_t relative_start = 0;
  /// Where the part starts that may be published: past the folders above what the user named.
  std::size_t public_start = 0;
  /// Given on the command line itself, and not found in a folder or a list.
  bool is_named = false;
  FileStatus status;
  std::string failure;
  /// Set if only some members of a zip are meant.
  std::shared_ptr<const ZipSlice> slice;

  std::string_view relative_path() const { return std::string_view{path}.substr(relative_start); }
  /// Not known for a pipe.
  std::optional<std::uint64_t> size() const {
    return status.is_regular() && path != "-" ? std::optional{status.size} : std::nullopt;
  }
};

/// Yields the files of a run in order, with the names of a few folders in memory for each level.
class FileLister {
 public:
  explicit FileLister(const InputSelection& selection, Workers workers = {})
      : selection_{selection}, workers_{std::move(workers)} {}

  bool next(Input& input);

  /// Whether the shard kept a file out, so that finding nothing is no mistake.
  bool has_left_to_other_shards() const { return has_left_to_other_shards_; }
  const PassedOver& passed_over() const { return passed_over_; }

 private:
  struct Folder {
    FolderListing listing;
    bool holds_output = false;
  };

  bool take_named(Input& input, bool is_listed);
  bool take_entry(Input& input);
  bool take_file(Input& input);
  std::optional<PassedOver::Kind> why_not_entered(const FolderListing::Entry& folder) const;
  bool enter(Input& input, FolderListing listing);
  /// Always false, for `return pass_over(…)`.
  bool pass_over(PassedOver::Kind kind, const Input& input);

  const InputSelection& selection_;
  Workers workers_;
  std::size_t next_path_ = 0;
  std::size_t public_start_ = 0;
  std::vector<Folder> folders_;
  bool has_left_to_other_shards_ = false;
  PassedOver passed_over_;
  std::set<std::string> taken_;
};

}  // namespace kifu
