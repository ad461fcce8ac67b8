#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "record/write_options.hpp"
#include "run/pipeline/run_options.hpp"
#include "system/output_file.hpp"

namespace kifu {

/// The files that a run must not damage: all that lie under the paths that the user gave, whatever `--shard`,
/// `--exclude`, a filter or a file list leaves out. They are listed before anything is written.
class Originals {
 public:
  /// Without `--force` nothing is replaced, so nothing is listed.
  Originals(const RunOptions& options, bool overwrites, const Strip& stripped);

  /// Whether some shard of the run reads the file.
  bool is_read(const FileIdentity& file) const { return read_.contains(file); }
  /// Whether it does so only because the file lies in a folder.
  bool is_only_found(const FileIdentity& file) const { return is_read(file) && !read_.at(file); }

  /// What must hold before an output takes that name.
  Replacing replacing(const std::string& path) const;

 private:
  const RunOptions& options_;
  bool overwrites_;
  Strip stripped_;
  /// Each with whether the user named or listed it.
  std::map<FileIdentity, bool> read_;
  struct Original {
    std::uint64_t version;
    bool has_record_name;
  };
  std::map<FileIdentity, Original> all_;
};

}  // namespace kifu
