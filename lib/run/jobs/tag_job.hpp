#pragma once

#include <cstdint>
#include <optional>

#include "analysis/names/tags.hpp"
#include "run/writing/writing_run.hpp"

namespace kifu {

/// The first three are those of `RowFormat`. `record` is the game with its names in comments.
enum class TagFormat : std::uint8_t { text, jsonl, csv, record, markdown };

struct TagJob {
  /// Without one, the extension of the output gives it.
  std::optional<TagFormat> format;
  /// What `TagFormat::record` writes.
  const Target* target = nullptr;
  Language language = Language::english;
  go::TagSet only;
  bool gives_statistics = false;
  bool lists_tags = false;
  bool solves = false;
  bool suggests = false;
  /// Nothing for the end of the main line.
  std::optional<int> suggest_after;
  WritingOptions writing;
};

/// Returns the exit status.
int run_tag(const RunRequest& request, TagJob job);

}  // namespace kifu
