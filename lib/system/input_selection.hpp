#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/encoding_guess.hpp"
#include "system/file_status.hpp"
#include "system/globs.hpp"

namespace kifu {

/// One of several equal parts of a run.
struct Shard {
  /// From 0.
  std::uint64_t number = 0;
  std::uint64_t count = 1;

  /// Whether the file with this relative path belongs to it. The answer is the same on every machine.
  bool holds(std::string_view relative_path) const;
  /// The same for a member of that file, such as `!a.sgf`, or for no member.
  bool holds(const std::string& relative_path, const std::string& member) const;
};

/// Which files a run reads. Its functions may be called on any thread.
struct InputSelection {
  std::vector<std::string> paths;
  /// From `--files-from`: those without a record's or an archive's extension are passed over.
  std::vector<std::string> listed_paths;
  /// They are known to hold records, whatever their names.
  bool lists_only_records = false;
  /// Whether a name, without any compression suffix, has a record's extension.
  std::function<bool(std::string_view name)> is_record_name;
  /// What is known about the encoding of a member's name that is not UTF-8.
  std::function<EncodingHints(std::string_view name)> hints_for_name;
  Globs excludes;
  /// If set, it is asked about every path too.
  std::function<bool(const std::string& path)> is_excluded_too;
  Shard shard;
  /// In the folder that the run writes, a walk must not take files with this extension for more input.
  std::string output_folder;
  std::string output_extension;
  /// Null for a run that writes nothing.
  std::shared_ptr<OutputSet> outputs;
  bool enters_hidden_folders = false;
  /// For a run that replaces what it reads, and must not have the file open under a second name by then.
  bool takes_each_file_once = false;

  bool is_excluded(const std::string& path) const {
    return excludes.matches(path) || (is_excluded_too && is_excluded_too(path));
  }
  /// A record or an archive, compressed or not.
  bool has_readable_name(std::string_view name) const;
};

/// A hidden folder such as `.git`, or the resource forks that macOS leaves beside files.
bool is_hidden(std::string_view name, bool is_folder);

}  // namespace kifu
