#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/judging.hpp"
#include "record/format.hpp"

namespace kifu {

/// Whether a glob matches the path, or any run of whole names in it.
bool matches_any(const std::vector<std::string>& globs, const std::string& path);

/// Which of the files that a run comes across are its business.
struct PathFilter {
  std::vector<std::string> excludes;
  /// If set, asked about every path too, on any thread.
  std::function<bool(const std::string& path)> is_excluded_too;
  /// From 0.
  std::uint64_t shard = 0;
  std::uint64_t shard_count = 1;

  bool is_excluded(const std::string& path) const;
  /// Whether the file with this relative path belongs to our shard. The answer is the same on every machine.
  bool is_in_shard(std::string_view relative_path) const;
};

/// A hidden folder such as `.git`, or the resource forks that macOS leaves beside files.
bool is_hidden(std::string_view name, bool is_folder);

struct BatchOptions {
  Formats formats;
  std::vector<std::string> paths;
  /// From `--files-from`: those without a record's extension are passed over.
  std::vector<std::string> listed_paths;
  PathFilter filter;
  /// In the folder that the run writes, a walk must not take files with this extension for more input.
  std::string output_folder;
  std::string output_extension;
  const Format* format = nullptr;
  Judging judging;
  /// If set, it replaces `judging` file by file. Called on any thread.
  std::function<Judging(const std::string& path)> judging_for;
  /// 0 for all cores.
  int threads = 0;
  bool shows_progress = false;
};

}  // namespace kifu
