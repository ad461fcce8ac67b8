#pragma once

#include <boost/filesystem/operations.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "batch/options.hpp"

namespace kifu {

/// A file to read, or a path that could not be looked at.
struct Input {
  /// As the user gave it, joined with the walk.
  std::string path;
  /// Where in `path` the part below the folder that the user named starts.
  std::size_t relative_start = 0;
  /// Given on the command line itself, and not found in a folder or a list.
  bool is_named = false;
  /// Not known for a pipe.
  std::optional<std::uint64_t> size;
  std::string failure;

  std::string_view relative_path() const { return std::string_view{path}.substr(relative_start); }
};

/// Yields the files of a run in order, one folder's names in memory at a time for each level.
class Walker {
 public:
  explicit Walker(const BatchOptions& options) : options_{options} {}

  bool next(Input& input);
  /// Whether an exclusion or the shard kept a file out, so that finding nothing is no mistake.
  bool has_skipped() const { return has_skipped_; }
  /// Files in the folders that were not taken for records.
  std::uint64_t passed_over() const { return passed_over_; }

 private:
  struct Entry {
    /// The first eight bytes of the name as a number, which settles most comparisons.
    std::uint64_t order;
    std::string name;
    boost::filesystem::file_type type;
  };
  struct Folder {
    std::string prefix;
    std::vector<Entry> entries;
    /// Those still to come, last first.
    std::vector<const Entry*> waiting;
    bool holds_output = false;
  };

  bool take_named(Input& input, bool is_listed);
  bool take_entry(Input& input);
  bool open_folder(Input& input);
  bool is_wanted(const Input& input);

  const BatchOptions& options_;
  std::size_t next_path_ = 0;
  std::vector<Folder> folders_;
  bool has_skipped_ = false;
  std::uint64_t passed_over_ = 0;
};

}  // namespace kifu
